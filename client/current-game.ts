import type { GameView, StartRequest } from "../game/api/games.ts";
import type { PlayerView } from "../game/api/players.ts";
import type { Position } from "../game/coach/types.ts";
import type { Variant } from "../game/player/variant.ts";
import { hasMovedOn } from "./moves.ts";
import { type Move, randomText, type SoloClient } from "./solo-client.ts";

/** Whoever keeps the secret and judges the guesses. A `Client` is one. */
export interface Referee
  extends Pick<SoloClient, "key" | "startGame" | "guess" | "giveUp" | "getGame"> {
  getPlayer(): Promise<KnownGames>;
}

/** A player's open games and daily puzzles, and their statistics if a reply has brought any. */
export type KnownGames = Pick<PlayerView, "open" | "dailies"> & Partial<PlayerView>;

/** The game that the player has chosen. */
export type Plan = Variant & Pick<StartRequest, "name" | "hard" | "practice" | "daily">;

/**
 * The game that I am playing, without any UI. It begins as a plan, which can be guessed at straight
 * away, because the first guess goes with the start. From then on it holds the newest view that the
 * referee has given, whatever the order in which replies arrive. Only `giveUp` ends a game early.
 *
 * @example
 * const current = new CurrentGame(client, { mode: "baseball", tries: 5 });
 * await current.refresh(); // finds the game that was left open, if there is one
 * await current.guess(nextMove(current.position, "935"));
 */
export class CurrentGame {
  /** The same for every attempt to start, so that a lost reply makes no second game. */
  private readonly nonce = randomText();

  constructor(
    private readonly referee: Referee,
    readonly plan: Plan,
    public game?: GameView,
    /** `isNews` is false where the view only confirms the one before it. */
    private readonly onChange?: (game: GameView, isNews: boolean) => void,
  ) {}

  get position(): Position {
    return this.game ?? { mode: this.plan.mode, tries: this.plan.tries, guesses: [] };
  }

  get isOver(): boolean {
    return this.game !== undefined && this.game.status !== "playing";
  }

  /** Starts without a guess, as a practice game must in order to show its secret. */
  async start(): Promise<void> {
    this.learn(await this.referee.startGame(this.startRequest()));
  }

  /**
   * Resolves to whether the guess was made. It is not when a game that was left open comes back in
   * place of the plan. If the game has moved on elsewhere, this catches up and then rejects.
   */
  async guess(move: Move): Promise<boolean> {
    const { referee, game } = this;
    try {
      const reply = await (game
        ? referee.guess(game.id, move)
        : referee.startGame({ ...this.startRequest(), guess: move.guess }));
      this.learn(reply);
      return reply.guesses[move.turn - 1]?.guess === move.guess;
    } catch (error) {
      if (hasMovedOn(error)) await this.refresh();
      throw error;
    }
  }

  /** Ends this very game as a loss. If it has ended elsewhere, that result stands. */
  async giveUp(): Promise<void> {
    if (this.game) this.learn(await this.referee.giveUp(this.game.id));
  }

  /** Catches up with what has happened in other tabs, on other devices, or in a lost reply. */
  async refresh(): Promise<void> {
    const { referee, game, plan } = this;
    if (game) return this.learn(await referee.getGame(game.id));
    if (!referee.key || plan.practice) return;
    const player = await referee.getPlayer();
    const puzzle = player.dailies.find((day) => day.mode === plan.mode && day.date === plan.daily);
    const found = openGame(player, plan) ?? (puzzle && (await referee.getGame(puzzle.id)));
    // A guess that was made during the wait has found the right game already.
    if (found && !this.game) this.learn(found);
  }

  /** Takes in a view of the game, unless a later one is here already. */
  learn(view: GameView): void {
    const before = this.game;
    if (view === before || (before?.id === view.id && isBehind(view, before))) return;
    this.game = view;
    this.onChange?.(view, before?.id !== view.id || isBehind(before, view));
  }

  private startRequest(): StartRequest {
    const { plan, nonce } = this;
    // A daily puzzle has its own number of tries.
    return { ...plan, tries: plan.daily ? undefined : plan.tries, nonce, resume: true };
  }
}

/** Whether `view` shows an earlier moment of a game than `other` does. */
function isBehind(view: GameView, other: GameView): boolean {
  const progress = ({ guesses, status }: GameView): number =>
    guesses.length + Number(status !== "playing");
  return progress(view) < progress(other);
}

/** The open game that comes before the planned one. An ordinary game with no guess is no loss. */
export function openGame({ open }: KnownGames, { mode, daily }: Plan): GameView | undefined {
  return open.find(
    (game) => game.mode === mode && game.daily === daily && (daily || game.guesses.length > 0),
  );
}
