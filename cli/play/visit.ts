import type { Client } from "../../client/client.ts";
import { CurrentGame, openGame, type Plan } from "../../client/current-game.ts";
import { figuresOf, NO_RESULTS, withResult } from "../../client/visit-results.ts";
import type { GameView, StartRequest } from "../../game/api/games.ts";
import { parseTries } from "../../game/input.ts";
import { announce } from "../../game/messages/announce.ts";
import { en } from "../../game/messages/en/game.ts";
import { resultWords } from "../../game/messages/en/result.ts";
import { parseName } from "../../game/names.ts";
import { statsFor } from "../../game/player/tally.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import type { Mode } from "../../game/rules/rules.ts";
import { Guessing } from "./guessing.ts";
import { reviewLines, statsLine } from "./reports.ts";
import type { Terminal } from "./terminal.ts";
import { means, words } from "./words.ts";

/** How the player wants each game of a visit. */
export interface Choices {
  mode: Mode;
  name?: string;
  tries?: number;
  hard?: boolean;
  practice?: boolean;
}

/** Game after game of one rule set, for as long as the player wants to continue. */
export class Visit {
  private results = NO_RESULTS;
  private filledIn?: Choices;

  constructor(
    private readonly terminal: Terminal,
    private readonly client: Client,
    private readonly choices: Choices,
  ) {}

  /** `opener` is a daily or challenge game to begin with. Ordinary games follow it. */
  async play(opener?: StartRequest): Promise<void> {
    const { terminal, client } = this;
    let current = opener
      ? new CurrentGame(client, planOf(this.choices), await client.startGame(opener))
      : await this.nextGame();
    for (;;) {
      const ended = await new Guessing(terminal, current).play();
      await this.showResult(ended);
      if (!(await this.wantsAnother(ended))) return;
      terminal.say("");
      current = await this.nextGame();
    }
  }

  /** Resumes an open game if there is one, with no questions asked. Otherwise starts a new one. */
  private async nextGame(): Promise<CurrentGame> {
    const { terminal, client, choices } = this;
    const plan = planOf(choices);
    const player = client.key ? await client.getPlayer() : undefined;
    const open = player && !choices.practice ? openGame(player, plan) : undefined;
    if (open?.guesses.length) return new CurrentGame(client, plan, open);

    if (!this.filledIn) {
      this.filledIn = await fillIn(terminal, choices, player?.stats.name);
      const name = this.filledIn.name ?? player?.stats.name;
      if (name) terminal.say(words.playingAs(name));
    }
    const current = new CurrentGame(client, planOf(this.filledIn));
    await current.start();
    return current;
  }

  private async showResult(game: GameView): Promise<void> {
    const { terminal, client } = this;
    this.results = withResult(this.results, game);
    // A challenge has no figures of its own, so the player's usual ones are shown after it.
    const figures = figuresOf(game, this.results);
    terminal.say("");
    terminal.stress(announce(game, figures?.points));
    terminal.say(statsLine(figures ?? statsFor(await client.getStats(), game)));
  }

  private async wantsAnother(ended: GameView): Promise<boolean> {
    for (;;) {
      const answer = await this.terminal.ask(`${resultWords.continue} ${words.choices}`);
      if (means(answer, "yes")) return true;
      if (means(answer, "no") || means(answer, "quit")) return false;
      if (means(answer, "review")) this.terminal.say("", ...reviewLines(ended), "");
      else this.terminal.say(words.chooseAgain);
    }
  }
}

/** Before a game for points, asks for the name and tries that no flag gave. A pipe is not asked. */
export async function fillIn(
  terminal: Terminal,
  choices: Choices,
  knownName: string | undefined,
): Promise<Choices> {
  const rules = rulesOf(choices.mode);
  if (!rules.points || !terminal.isInteractive) return choices;
  const name =
    choices.name ??
    (await terminal.askFor(
      `${en.yourName} [${knownName ?? en.optional}]:`,
      (answer) => parseName(answer) || knownName,
    ));
  const tries =
    choices.tries ??
    (await terminal.askFor(
      `${en.numberOfTries}, 1 to ${rules.maxTries} [${rules.tries}]:`,
      (answer) => parseTries(rules, answer || undefined),
    ));
  return { ...choices, name, tries };
}

function planOf(choices: Choices): Plan {
  return { ...choices, tries: choices.tries ?? rulesOf(choices.mode).tries };
}
