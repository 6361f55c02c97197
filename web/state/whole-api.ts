import { Client } from "../../client/client.ts";
import { asCurrentPlayer } from "./api.ts";

/** The whole API, as the current player. The first load has only `api`, which is enough to play. */
export const wholeApi: () => Client = asCurrentPlayer(Client);
