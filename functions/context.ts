import type { SecretDrawer } from "../game/play/secret-drawer.ts";
import type { Store } from "./store/store.ts";

/** What a handler needs of the world. Lambda, the local server and the tests each supply it. */
export interface Environment {
  store: Store;
  drawer: SecretDrawer;
  /** The other sites whose pages may call the API. */
  allowedOrigins?: readonly string[];
  clock(): number;
  log(line: LogLine): void;
}

/** What is logged of a request. It has the route and not the path, to keep ids and secrets out. */
export interface LogLine {
  requestId: string;
  route: string;
  status: number;
  ms: number;
  code?: string;
  fault?: string;
}

/** One request's view of the world. */
export interface Context extends Pick<Environment, "store" | "drawer"> {
  now: number;
  /** The hash of the caller's key. */
  playerId: string;
  /** The caller sent no key, so this request may make the player. */
  isNewcomer: boolean;
}
