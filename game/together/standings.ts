import type { ChallengeView, Report } from "../api/rooms.ts";
import type { Ranking } from "./room.ts";

export type Standing = ChallengeView["players"][number];

const ORDER = { won: 0, playing: 1, lost: 2 };

/** The order within one round: winners first, by fewest tries. */
export function byStanding(a: Standing, b: Standing): number {
  return ORDER[a.status] - ORDER[b.status] || a.triesUsed - b.triesUsed;
}

type Total = Omit<Report["standings"][number], "rank">;

/** Lower is better. Tries do not break a tie in reasoning, because they depend on luck. */
const SCORES: Record<Ranking, ((total: Total) => number) | undefined> = {
  tries: ({ tries }) => tries,
  reasoning: ({ skill }) => -skill,
  off: undefined,
};

/** The order over all rounds, best first. Equals share a rank, as in 1, 1, 3. */
export function standingsOf({
  ranking,
  pupils,
  rounds,
}: Pick<Report, "ranking" | "pupils" | "rounds">): Report["standings"] {
  const score = SCORES[ranking];
  if (!score) return [];
  const totals = new Map<string, Total>();
  // A round that is not won counts as one try more than it allows.
  const triesIfNeverWon = rounds.reduce((sum, { tries }) => sum + tries + 1, 0);
  for (const { id, name, removed } of pupils) {
    if (!removed) totals.set(id, { id, name, wins: 0, tries: triesIfNeverWon, skill: 0 });
  }
  for (const { tries, games } of rounds) {
    for (const { id, status, guesses, forfeited, skill = 0 } of games) {
      const total = totals.get(id) as Total;
      // The tries that a pupil gave up score 0, or one sound guess and stopping would be perfect.
      total.skill += forfeited ? (skill * guesses.length) / tries : skill;
      if (status !== "won") continue;
      total.wins++;
      total.tries -= tries + 1 - guesses.length;
    }
  }

  const sorted = [...totals.values()]
    .map((total) => ({ ...total, skill: Math.round(total.skill / (rounds.length || 1)) }))
    .sort((a, b) => score(a) - score(b));
  const scores = sorted.map(score);
  return sorted.map((total) => ({ ...total, rank: scores.indexOf(score(total)) + 1 }));
}
