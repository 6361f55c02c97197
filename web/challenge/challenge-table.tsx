import type { JSX } from "preact";
import type { GameView } from "../../game/api/games.ts";
import type { ChallengeView } from "../../game/api/rooms.ts";
import { byStanding } from "../../game/together/standings.ts";
import { Ladder, type Rung } from "../room/ladder.tsx";
import { language } from "../state/language.ts";
import type { Trouble } from "../together/use-poll.ts";
import { shared } from "../ui/words.ts";
import { words } from "./words.ts";

interface ChallengeTableProps {
  table: ChallengeView;
  trouble?: Trouble;
  /** The viewer's entry, whose game is fresher than the table. */
  own?: { id: string; game: GameView };
  /** For a viewer who can still guess: a name can spell out the secret, in words if not in digits. */
  hidesNames?: boolean;
  action?(row: Rung): JSX.Element;
}

export function ChallengeTable(props: ChallengeTableProps): JSX.Element {
  const { table, trouble, own, hidesNames, action } = props;
  const progress = own && { status: own.game.status, triesUsed: own.game.guesses.length };
  const players = table.players
    .map((row) => (row.id === own?.id ? { ...row, ...progress } : row))
    .sort(byStanding);
  // Winners come first, and those with equal tries share the rank of the first of them.
  const tried = players.map(({ triesUsed }) => triesUsed);
  const rows = players.map(
    ({ id, name, status, triesUsed }): Rung => ({
      id,
      rank: status === "won" ? tried.indexOf(triesUsed) + 1 : undefined,
      name: hidesNames && id !== own?.id ? words.player : name || shared.anonymous,
      score: `${shared.statuses[status]} ${triesUsed}/${table.tries}`,
      isLit: status === "won",
      isOwn: id === own?.id,
    }),
  );
  const notes = [
    trouble && shared.trouble[trouble],
    own && !rows.some(({ isOwn }) => isOwn) && words.notListed,
    hidesNames && rows.some(({ isOwn }) => !isOwn) && words.namesHidden,
    words.expires(new Date(table.expiresAt).toLocaleDateString(language, { dateStyle: "long" })),
  ];
  return (
    <div class="stack">
      <div class="board">
        <h2 class="caption">{words.results(rows.length)}</h2>
        <Ladder rows={rows} action={action} />
        {rows.length === 0 && <p class="call">{words.nobodyYet}</p>}
      </div>
      <p class="quiet">{notes.filter(Boolean).join(" ")}</p>
    </div>
  );
}

export function ClosedNotice({ of }: { of: ChallengeView }): JSX.Element | null {
  return of.closed ? <p class="card notice">{words.closed}</p> : null;
}
