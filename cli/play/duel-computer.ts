import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { closingWords } from "../../client/duels.ts";
import { nextMove } from "../../client/moves.ts";
import type { DuelView } from "../../game/api/duels.ts";
import { parseClue, parseTurn } from "../../game/coach/notation.ts";
import { findSlip } from "../../game/coach/suspects.ts";
import { describe } from "../../game/messages/describe.ts";
import { computerWords } from "../../game/messages/en/computer.ts";
import { duelWords } from "../../game/messages/en/duel.ts";
import { en } from "../../game/messages/en/game.ts";
import { SecretDrawer } from "../../game/play/secret-drawer.ts";
import type { Mode } from "../../game/rules/rules.ts";
import { computerGuess } from "../../game/together/computer.ts";
import {
  type ComputerDuel,
  type ComputerDuelOptions,
  callClue,
  computerBats,
  computerPosition,
  giveUp,
  keepMove,
  playerBats,
  type Rivalry,
  scoreAgainst,
  startComputerDuel,
  stepOf,
  uncalledGuess,
  viewComputerDuel,
} from "../../game/together/computer-duel.ts";
import { ownGame } from "../../game/together/duel.ts";
import { Failure } from "../shell.ts";
import {
  answeredAside,
  closingPrompt,
  guessPrompt,
  newTurns,
  parseSecret,
  secretPrompt,
  wantsRematch,
} from "./duel-prompts.ts";
import { explainer } from "./reports.ts";
import type { Terminal } from "./terminal.ts";
import { means } from "./words.ts";

export interface ComputerOptions extends Pick<ComputerDuelOptions, "level" | "mode" | "tries"> {
  data: string;
  /** A secret, or "head" for one that the player keeps to themselves. */
  secret?: string;
}

/** Duels with the computer, for as long as the player asks for another. They need no server. */
export async function playComputer(terminal: Terminal, options: ComputerOptions): Promise<void> {
  const file = new RivalryFile(options.data);
  const kept = file.read().duel;
  const isOpen = kept && !kept.result && ownGame(viewOf(kept)).guesses.length > 0;
  if (isOpen)
    terminal.say("This duel is still open. Finish it, or type “leave”, to start another.");
  let duel = isOpen ? kept : file.keep(kept, await start(terminal, options));
  let shown: ComputerDuel | undefined;
  while (duel) {
    if (duel !== shown) show(terminal, file, duel, duel.id === shown?.id ? shown : undefined);
    shown = duel;
    try {
      const next = await advance(terminal, duel, options);
      if (next !== duel) duel = file.keep(duel, next);
    } catch (error) {
      terminal.sayOrThrow(error);
    }
  }
}

/** Piped input holds only guesses, so the secret is asked for only at a terminal. */
async function start(terminal: Terminal, options: ComputerOptions): Promise<ComputerDuel> {
  const { level, mode, tries, secret } = options;
  const prompt = secretPrompt(mode, "Enter draws one; “head” keeps it in your head");
  const parse = (answer: string): Secret => parseOwnSecret(mode, answer);
  const isAsked = !secret && terminal.isInteractive;
  const chosen = isAsked ? await terminal.askFor(prompt, parse) : parse(secret ?? "");
  return startComputerDuel(randomUUID(), { level, mode, tries, ...chosen }, new SecretDrawer());
}

type Secret = Pick<ComputerDuelOptions, "secret" | "callsClues">;

function parseOwnSecret(mode: Mode, answer: string): Secret {
  return means(answer, "head") ? { callsClues: true } : { secret: parseSecret(mode, answer) };
}

/** Takes the duel one step on. Gives nothing if the player leaves before their first guess. */
async function advance(
  terminal: Terminal,
  duel: ComputerDuel,
  options: ComputerOptions,
): Promise<ComputerDuel | undefined> {
  const step = stepOf(duel);
  const view = viewOf(duel);
  const position = computerPosition(duel);
  if (step === "think") return computerBats(duel, computerGuess(position, duel.level));

  const answer = await terminal.ask(
    {
      guess: guessPrompt(view),
      call: computerWords.asks(computerWords.levels[duel.level], uncalledGuess(duel) ?? ""),
      mend: "Type that guess and its right clue:",
      over: closingPrompt(view),
    }[step],
  );
  if (step === "over")
    return wantsRematch(terminal, view, answer) ? start(terminal, options) : duel;
  if (answeredAside(terminal, answer)) return duel;
  if (means(answer, "leave")) return giveUp(duel);
  if (step === "guess") return playerBats(duel, nextMove(ownGame(view), answer));
  if (step === "call") {
    return callClue(duel, position.guesses.length, parseClue(duel.mode, answer), findSlip);
  }
  const { guess, ...clue } = parseTurn(duel.mode, answer);
  const row = position.guesses.findIndex((turn) => turn.guess === guess);
  if (row >= 0) return callClue(duel, row, clue, findSlip);
  terminal.say(`${view.rival?.name} has not guessed ${guess}.`);
  return duel;
}

function show(
  terminal: Terminal,
  file: RivalryFile,
  duel: ComputerDuel,
  before?: ComputerDuel,
): void {
  const view = viewOf(duel);
  const name = computerWords.levels[duel.level];
  if (!before) {
    const { blurb } = describe(en, duel.mode);
    terminal.say(
      duelWords.rules(blurb, duel.tries),
      duelWords.theirGuesses(name, view.you?.secret),
    );
  }
  // A correction is shown with all the rows, so that the player sees how it was read.
  const isCorrected = before?.slip && !view.walkover;
  const told = before && !isCorrected ? viewOf(before) : undefined;
  for (const line of newTurns(view, told)) terminal.stress(line);
  if (duel.slip) terminal.say(...explainer.slip(duel.slip));
  const result = closingWords(duelWords, view);
  if (!result) return;
  const score = computerWords.score(scoreAgainst(file.read(), duel.level));
  terminal.say(result, computerWords.against(name, score));
}

function viewOf(duel: ComputerDuel): DuelView {
  return viewComputerDuel(duel, computerWords.levels[duel.level]);
}

/** The open duel and the record. Several terminals can share the file, so every move reads it. */
class RivalryFile {
  private readonly path: string;

  constructor(private readonly data: string) {
    this.path = join(data, "computer.json");
  }

  read(): Rivalry {
    try {
      return JSON.parse(readFileSync(this.path, "utf8"));
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === "ENOENT") return {};
      throw new Failure(`Cannot read ${this.path}: ${message}. Delete it to start a new record.`);
    }
  }

  /** Saves a move and gives the duel. If another terminal moved first, its move stands instead. */
  keep(before?: ComputerDuel, after?: ComputerDuel): ComputerDuel | undefined {
    const rivalry = keepMove(this.read(), before, after);
    const draft = `${this.path}+${process.pid}`;
    try {
      mkdirSync(this.data, { recursive: true });
      writeFileSync(draft, JSON.stringify(rivalry), { mode: 0o600, flush: true });
      renameSync(draft, this.path);
    } catch (error) {
      throw new Failure(`Cannot keep the duel in ${this.data}: ${(error as Error).message}.`);
    }
    return rivalry.duel;
  }
}
