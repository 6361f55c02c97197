import type { Review } from "../../game/coach/types.ts";
import { describe } from "../../game/messages/describe.ts";
import { type Kind, POLICY } from "../../game/play/kinds.ts";
import { isHit } from "../../game/rules/clues.ts";
import type { DigitClue } from "../../game/rules/digits.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import type { Family, Turn } from "../../game/rules/rules.ts";
import { words as duelWords } from "../duel/words.ts";
import { addressOf } from "../play/variants.ts";
import { t } from "../state/language.ts";
import { saved } from "../state/saved.ts";
import { linkTo } from "../ui/links.ts";
import { shared } from "../ui/words.ts";
import type { Finished } from "./finished.ts";
import { words } from "./words.ts";

/** What follows the game's name, and where a friend can try the same. */
type Sharing = (game: Finished) => { score: string; address: string };

const byRules: Sharing = (game) => ({ score: triesTaken(game), address: addressOf(game) });

const SHARING: Record<Kind, Sharing> = {
  ordinary: byRules,
  practice: byRules,
  offline: byRules,
  round: byRules,
  daily: (game) => ({ score: `${game.daily} ${triesTaken(game)}`, address: `daily/${game.mode}` }),
  challenge: (game) => ({ score: triesTaken(game), address: `challenge/${game.challenge}` }),
  duel: ({ duel, status }) => ({
    score: `· ${duelWords.duel} · ${shared.statuses[duel ?? status]}`,
    address: "duel",
  }),
};

/**
 * The families whose clues can be shown without giving the secret away. A range's cannot: most
 * players halve it, and then the arrows would spell the secret. The others show hits and misses.
 */
const ROWS: Partial<Record<Family, (turn: Turn) => string>> = {
  digits(turn) {
    const { guess, strikes, balls } = turn as Turn & DigitClue;
    const outs = String(guess).length - strikes - balls;
    return "🟨".repeat(strikes) + "🟢".repeat(balls) + "⚫".repeat(outs);
  },
};

export function shareText(game: Finished, review?: Review): string {
  const { id, kind, mode, hard, forfeited, guesses } = game;
  const rules = rulesOf(mode);
  const { score, address } = SHARING[kind](game);
  const notes = [
    review && guesses.length > 0 && `${words.skill} ${review.skill}`,
    forfeited && words.givenUp,
    hard && t.hardMode,
    POLICY[kind].counts === "visit" && t.uncounted,
    saved.value.hinted.includes(id) && `💡 ${words.withHints}`,
  ];
  return [
    `${describe(t, mode).name} ${score}`,
    ...guesses.map((turn) => ROWS[rules.family]?.(turn) ?? (isHit(rules, turn) ? "🎯" : "⚫")),
    notes.filter(Boolean).join(" · "),
    linkTo(address),
  ]
    .filter(Boolean)
    .join("\n");
}

function triesTaken({ status, guesses, tries }: Finished): string {
  return `${status === "won" ? guesses.length : "X"}/${tries}`;
}
