import type { JSX } from "preact";
import type { Report } from "../../game/api/rooms.ts";
import { shared } from "../ui/words.ts";
import { Ladder } from "./ladder.tsx";
import { debrief as words } from "./words.ts";

type Standing = Report["standings"][number];
type Ranked = keyof typeof words.rankedBy;

const SCORES: Record<Ranked, (standing: Standing) => string> = {
  tries: ({ tries }) => words.tries(tries),
  reasoning: ({ skill }) => words.skill(skill),
};

/** Many pupils can tie, and a step of the podium has room for a few. */
const MOST_ON_A_STEP = 4;
/** Where first, second and third stand. */
const COLUMNS = [2, 1, 3];

export function Standings({ report }: { report: Report }): JSX.Element {
  const ranking = report.ranking as Ranked;
  const rows = report.standings.map((standing) => ({
    ...standing,
    name: standing.name || shared.anonymous,
    score: SCORES[ranking](standing),
    isLit: standing.rank <= 3,
  }));
  return (
    <div class="board">
      <h2 class="caption">{words.rankedBy[ranking]}</h2>
      <Ladder rows={rows} />
    </div>
  );
}

export function Podium({ report }: { report: Report }): JSX.Element {
  const steps = [1, 2, 3].map((rank) => report.standings.filter((pupil) => pupil.rank === rank));
  return (
    <ol class="panel podium">
      {steps.map((pupils, index) => {
        const [first] = pupils;
        const unnamed = pupils.length - MOST_ON_A_STEP;
        return (
          first && (
            <li key={first.rank} style={{ "--rank": first.rank, "--column": COLUMNS[index] }}>
              {pupils.slice(0, MOST_ON_A_STEP).map(({ id, name }) => (
                <bdi key={id}>{name}</bdi>
              ))}
              {unnamed > 0 && <span>{words.andMore(unnamed)}</span>}
              <p>
                <b>{first.rank}</b> {SCORES[report.ranking as Ranked](first)}
              </p>
            </li>
          )
        );
      })}
    </ol>
  );
}
