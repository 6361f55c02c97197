import type { GameView, Stats } from "../game/api/games.ts";
import type { Parts } from "../game/api/players.ts";
import type { Client } from "./client.ts";

/** All that the server keeps of one player. */
export interface PlayerExport {
  stats: Stats;
  /** The counted games that are finished. */
  games: GameView[];
  open: GameView[];
  practice: GameView[];
  /** Challenges, rooms and duels. */
  parts: Parts["parts"];
}

export async function exportPlayer(client: Client): Promise<PlayerExport> {
  const { stats, open } = await client.getPlayer();
  const games = await allPages((cursor) => client.listGames({ cursor, limit: 100 }));
  const practice = await allPages((cursor) => client.listPractice({ cursor }));
  const parts = await allPages((cursor) => client.listParts({ cursor }));
  return {
    stats,
    games: games.flatMap((page) => page.games),
    open,
    practice: practice.flatMap((page) => page.games),
    parts: parts.flatMap((page) => page.parts),
  };
}

async function allPages<Page extends { cursor?: string }>(
  load: (cursor: string | undefined) => Promise<Page>,
): Promise<Page[]> {
  const pages: Page[] = [];
  do pages.push(await load(pages.at(-1)?.cursor));
  while (pages.at(-1)?.cursor);
  return pages;
}
