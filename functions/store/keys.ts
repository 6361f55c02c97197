import type { CalendarDate } from "../../game/calendar.ts";
import type { GameRecord } from "../../game/play/record.ts";
import type { Player } from "../../game/player/player.ts";
import type { Tally } from "../../game/player/tally.ts";
import type { Code, Mode } from "../../game/rules/rules.ts";
import type { Duel } from "../../game/together/duel.ts";
import { type Expiring, type Key, key } from "./item.ts";

// What the table holds for players, daily puzzles and duels, and where. Rooms are in room-keys.ts.
// A change of shape needs a new format in item.ts.

export interface StoredPlayer extends Player {
  deleting?: true;
}

/** A practice game, which has an item to itself. */
export interface UncountedGame extends Expiring {
  game: GameRecord;
  movedAt: number;
}

/** Leads from a player to a room, challenge or duel that they have a part in. */
export interface Pointer extends Expiring {
  /** One of the parts in services/parts.ts. */
  kind: string;
  id: string;
}

export interface StoredDuel extends Duel, Expiring {
  /** The id of the rematch, which only the two players are ever told. */
  rematch: string;
}

/** Leave out a key's last argument to get the prefix that lists all such items. */
export const keys = {
  player: (player: string): Key<StoredPlayer> => key(`player#${player}`, "player"),
  finished: (player: string, id = ""): Key<GameRecord> => key(`player#${player}`, `game#${id}`),
  tally: (player: string, name = ""): Key<Tally> => key(`player#${player}`, `tally#${name}`),
  practice: (player: string, id = ""): Key<UncountedGame> =>
    key(`player#${player}`, `practice#${id}`),
  pointer: (player: string, kind?: string, id = ""): Key<Pointer> =>
    key(`player#${player}`, `pointer#${kind ? `${kind}#${id}` : ""}`),
  daily: (date: CalendarDate, mode: Mode): Key<Expiring & { secret: Code }> =>
    key(`daily#${date}`, mode),
  duel: (id: string): Key<StoredDuel> => key(`duel#${id}`, "duel"),
};
