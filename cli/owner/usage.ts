import { type Item, liveValue } from "../../functions/store/item.ts";
import type { UncountedGame } from "../../functions/store/keys.ts";
import { TABLE } from "../../functions/table.ts";
import { type Kind, POLICY } from "../../game/play/kinds.ts";
import type { GameRecord } from "../../game/play/record.ts";
import type { Player } from "../../game/player/player.ts";
import { type Duel, hasBegun } from "../../game/together/duel.ts";
import type { Seat } from "../../game/together/room-state.ts";
import { withProgress } from "./progress.ts";
import { scan, type TableOptions, withTable } from "./table.ts";

type Counts = Partial<Record<Kind, number>>;
type StartedGame = Pick<GameRecord, "id" | "kind" | "startedAt">;

interface Usage {
  players: number;
  games: Counts;
  /** By the UTC date on which they were started, the earliest first. */
  days: Record<string, Counts>;
}

/** The games that each kind of item holds, by the first words of its two keys. */
const GAMES_IN: Record<string, (value: never, sort: string) => StartedGame[]> = {
  "player/player": ({ games }: Player) => games,
  "player/game": (game: GameRecord) => [game],
  "player/practice": ({ game }: UncountedGame) => [game],
  "challenge/entry": playsOf("challenge"),
  "room/entry": playsOf("round"),
  // A duel does not keep when it began, so it counts on the day of its last move.
  "duel/duel": (duel: Duel, id) =>
    hasBegun(duel) ? [{ id, kind: "duel", startedAt: duel.movedAt }] : [],
};

function playsOf(kind: Kind): (seat: Seat, sort: string) => StartedGame[] {
  return ({ plays }, sort) =>
    Object.entries(plays).map(([round, { startedAt }]) => ({
      id: `${sort}#${round}`,
      kind,
      startedAt,
    }));
}

export async function usage(options: TableOptions & { json?: boolean }): Promise<void> {
  await withTable(options, async (table) => {
    const found = await count(withProgress("Counting", scan(table)));
    console.log(options.json ? JSON.stringify(found) : linesOf(found).join("\n"));
  });
}

async function count(items: AsyncIterable<Item>): Promise<Usage> {
  const now = Date.now();
  const games: Counts = {};
  const days: Record<string, Counts> = {};
  let players = 0;
  // A game can be both in its player's item and in their history. A scan keeps a partition's items
  // together, so it is enough to remember the ids of one partition.
  let partition = "";
  const seen = new Set<string>();

  for await (const item of items) {
    const [pk = "", sort = ""] = [item[TABLE.partitionKey]?.S, item[TABLE.sortKey]?.S];
    const itemKind = [pk, sort].map((key) => key.split("#")[0]).join("/");
    const gamesIn = GAMES_IN[itemKind];
    const value = gamesIn && liveValue(item, now);
    if (!value) continue;
    if (itemKind === "player/player") players++;
    if (pk !== partition) seen.clear();
    partition = pk;
    for (const { id, kind, startedAt } of gamesIn(value as never, sort)) {
      if (seen.has(id)) continue;
      seen.add(id);
      const day = new Date(startedAt).toISOString().slice(0, 10);
      days[day] ??= {};
      for (const counts of [games, days[day]]) counts[kind] = (counts[kind] ?? 0) + 1;
    }
  }
  return { players, games, days: Object.fromEntries(Object.entries(days).sort()) };
}

function linesOf({ players, games, days }: Usage): string[] {
  const kinds = (Object.keys(POLICY) as Kind[]).filter((kind) => games[kind]);
  const total = (counts: Counts): number => Object.values(counts).reduce((a, b) => a + b, 0);
  const line = (label: string, cells: (string | number)[]): string =>
    label.padEnd(10) + cells.map((cell) => String(cell).padStart(11)).join("");
  const row = ([label, counts]: [string, Counts]): string =>
    line(label, [...kinds.map((kind) => counts[kind] ?? 0), total(counts)]);
  return [
    line("Day (UTC)", [...kinds, "all"]),
    ...Object.entries({ ...days, Total: games }).map(row),
    "",
    `Players: ${players}`,
  ];
}
