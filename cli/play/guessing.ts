import type { CurrentGame } from "../../client/current-game.ts";
import { hasMovedOn, nextMove } from "../../client/moves.ts";
import type { GameView } from "../../game/api/games.ts";
import { opening } from "../../game/messages/announce.ts";
import { describe } from "../../game/messages/describe.ts";
import { en } from "../../game/messages/en/game.ts";
import { POLICY } from "../../game/play/kinds.ts";
import { hintLines, turnLine } from "./reports.ts";
import { Departure, type Terminal } from "./terminal.ts";
import { means, words } from "./words.ts";

/** The prompts and replies of a game that has started, from where it stands to its end. */
export class Guessing {
  private hintsGiven = 0;

  constructor(
    private readonly terminal: Terminal,
    private readonly current: CurrentGame,
  ) {}

  private get game(): GameView {
    return this.current.game as GameView;
  }

  async play(): Promise<GameView> {
    this.introduce();
    while (!this.current.isOver) await this.takeTurn().catch((error) => this.recover(error));
    return this.game;
  }

  private introduce(): void {
    const { terminal } = this;
    const { kind, mode, tries, hard, daily, secret = "", guesses } = this.game;
    if (mode !== this.current.plan.mode) terminal.say(words.finishFirst(describe(en, mode).name));
    terminal.say(guesses.length > 0 ? words.resuming : opening(tries));
    if (daily) terminal.say(words.dailyIntro(daily));
    if (hard) terminal.say(words.hardHelp);
    if (POLICY[kind].showsSecret) terminal.say(en.secretIs(secret));
    this.listClues();
  }

  private listClues(): void {
    for (const turn of this.game.guesses) this.terminal.stress(turnLine(turn));
  }

  private async takeTurn(): Promise<void> {
    const { terminal, current } = this;
    const answer = await terminal.ask(words.guessPrompt(this.game.triesLeft));
    if (means(answer, "quit")) throw new Departure();
    if (means(answer, "hint")) return terminal.say(...this.hint());

    const move = nextMove(current.position, answer);
    await current.guess(move);
    this.hintsGiven = 0;
    const { mode, status, guesses } = this.game;
    const turn = guesses[move.turn - 1];
    if (turn) terminal.stress(status === "won" ? en.clue(turn) : describe(en, mode).feedback(turn));
  }

  private hint(): string[] {
    return POLICY[this.game.kind].hints ? hintLines(this.game, this.hintsGiven++) : [words.noHints];
  }

  /** A refused guess costs nothing, so the player is told why and asked again. */
  private recover(error: unknown): void {
    const { terminal, game } = this;
    const canResume = POLICY[game.kind].counts !== "visit" && game.guesses.length > 0;
    if (error instanceof Departure && canResume) terminal.say(words.kept);
    terminal.sayOrThrow(error);
    if (hasMovedOn(error)) {
      this.hintsGiven = 0;
      this.listClues();
    }
  }
}
