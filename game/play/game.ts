import { parseTries } from "../input.ts";
import { Refusal } from "../refusal.ts";
import { contradiction } from "../rules/clues.ts";
import { rulesOf } from "../rules/modes.ts";
import type { Code, Mode, Rules, Turn } from "../rules/rules.ts";
import type { SecretDrawer } from "./secret-drawer.ts";

export const STATUSES = ["playing", "won", "lost"] as const;
export type Status = (typeof STATUSES)[number];

export interface GameOptions {
  mode: Mode;
  tries?: Code;
  /** Every guess must fit the clues so far. */
  hard?: boolean;
  /** A chosen secret, in place of a drawn one. */
  secret?: Code;
}

/** All that is needed to bring a game back. Clues and status follow from it. */
export interface GameState {
  mode: Mode;
  tries: number;
  secret: Code;
  guesses: Code[];
  hard?: true;
  forfeited?: true;
}

/**
 * One game of any mode. It never changes: a move gives a new game or throws a Refusal.
 *
 * @example
 * const game = Game.start({ mode: "baseball" }, new SecretDrawer()).guess("9 3 5");
 * game.turns; // [{ guess: "935", strikes: 1, balls: 1 }]
 */
export class Game<State extends GameState = GameState> {
  readonly rules: Rules;

  private constructor(readonly state: State) {
    this.rules = rulesOf(state.mode);
  }

  static start({ mode, tries, hard, secret }: GameOptions, drawer: SecretDrawer): Game {
    const rules = rulesOf(mode);
    return new Game({
      mode: rules.mode,
      tries: parseTries(rules, tries),
      secret: secret === undefined ? drawer.draw(rules) : rules.parse(secret),
      guesses: [],
      ...(hard && { hard }),
    });
  }

  static from<State extends GameState>(state: State): Game<State> {
    return new Game(state);
  }

  get turns(): Turn[] {
    const { guesses, secret } = this.state;
    return guesses.map((guess) => ({ guess, ...this.rules.judge(secret, guess) }));
  }

  get triesLeft(): number {
    return this.state.tries - this.state.guesses.length;
  }

  get status(): Status {
    if (this.state.guesses.at(-1) === this.state.secret) return "won";
    return this.state.forfeited || this.triesLeft === 0 ? "lost" : "playing";
  }

  get isOver(): boolean {
    return this.status !== "playing";
  }

  /** The score, once a game that keeps one is over. */
  get points(): number | undefined {
    if (!this.isOver || !this.rules.points) return undefined;
    return this.status === "won" ? this.rules.points(this.state.guesses.length) : 0;
  }

  /** Whether this very guess was made on this turn already. */
  isResend(input: Code, turn?: number): boolean {
    return this.state.guesses[(turn ?? 0) - 1] === this.rules.parse(input);
  }

  /** `turn` numbers the guess from 1. Resending a turn's own guess returns this same game. */
  guess(input: Code, turn?: number): Game<State> {
    if (this.isResend(input, turn)) return this;
    const { guesses, hard } = this.state;
    const guess = this.rules.parse(input);
    if (this.isOver) throw new Refusal("game-over", {});
    const next = guesses.length + 1;
    if (turn !== undefined && turn !== next) throw new Refusal("out-of-turn", { next });
    const broken = hard && contradiction(this.rules, guess, this.turns);
    if (broken) throw new Refusal("contradicts-clue", { guess, clue: broken });
    return new Game({ ...this.state, guesses: [...guesses, guess] });
  }

  /** Ends the game as a loss. One that is over already stays as it is. */
  forfeit(): Game<State> {
    return this.isOver ? this : new Game({ ...this.state, forfeited: true });
  }
}
