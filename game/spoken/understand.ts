import type { Position } from "../coach/types.ts";
import { isRefusal, Refusal } from "../refusal.ts";
import { contradiction } from "../rules/clues.ts";
import { rulesOf } from "../rules/modes.ts";
import type { Clue, Code } from "../rules/rules.ts";
import { clueIn } from "./clue.ts";
import { bareWords, guessesIn } from "./transcript.ts";

/** One of a recogniser's versions of what was said. They come likeliest first. */
export interface Alternative {
  transcript: string;
  confidence: number;
}

/** A guess of the player's own, or their clue for a guess of the computer's. */
export type SpokenMove = { guess: Code; clue?: Clue };

export interface Understood {
  command?: Command;
  /** More than one means that the recogniser could not tell them apart. */
  moves: SpokenMove[];
  /** Why the rules allow none of the guesses that were heard. */
  refusal?: Refusal;
}

const COMMANDS = {
  stop: /^(stop( listening)?|quit|(그만|멈춰|중지|정지|종료|스톱)(해|할래|할게)?)$/,
  no: /^((no|nope|know|not that|wrong|cancel|wait) ?)+$|^(아니[오야]?|아뇨|아니에|취소|틀려|틀렸어|잠깐만?)$/,
  yes: /^((yes|yeah|yep|yup|ok|okay|sure|send( it)?) ?)+$|^(네+|넵|예|응|그래|좋아|맞아)$/,
  repeat:
    /^(repeat( that| the clues)?|(say (that |it )?)?again|다시( 듣기| 말해 ?줘| 말해 ?주세)?|반복)$/,
  hint: /^((give me |can i have )?(a |another )?hints?|힌트( ?줘| ?주세)?)$/,
  newGame:
    /^((start )?(a )?(new|knew) game|start( (the )?game)?|play again|rematch|[새세] ?게임( 시작)?|(게임 |다시 )?시작|재대결)$/,
  help: /^(help|rules|도움말|도와 ?줘|규칙)$/,
};
export type Command = keyof typeof COMMANDS;

/** The "no" of "no, nine one four". In "no strikes" it is a count. */
const CORRECTION = /^(no|아니[요오야]?|아뇨) (?!strike|ball)/;
/** An alternative with this share of the best one's confidence is too close to be ruled out. */
const CLOSE = 0.85;

/**
 * What the player said. Alternatives that the rules forbid are passed over, so "919" gives way to
 * "915" in Number Baseball. With `called`, the player is giving the clue for that guess.
 */
export function understand(
  alternatives: readonly Alternative[],
  position?: Position,
  called?: Code,
): Understood {
  const commands = alternatives.map(({ transcript }) => commandIn(transcript));
  const moves = new Map<string, SpokenMove>();
  let bestConfidence: number | undefined;
  let refusal: Refusal | undefined;

  for (const [rank, { transcript, confidence }] of alternatives.entries()) {
    if (bestConfidence !== undefined && confidence < CLOSE * bestConfidence) continue;
    try {
      const found = position ? movesIn(transcript, position, called) : [];
      for (const move of found) moves.set(JSON.stringify(move), move);
      if (found.length > 0) bestConfidence ??= confidence;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!isRefusal(error, "no-guess-heard")) refusal ??= error as Refusal;
    }
    const command = commands[rank];
    if (command && moves.size === 0) {
      // A wrong "yes" can cost a try or a game, and a wrong "no" costs nothing.
      return { command: command === "yes" && commands.includes("no") ? "no" : command, moves: [] };
    }
  }
  return { moves: [...moves.values()], refusal };
}

function commandIn(transcript: string): Command | undefined {
  const said = bareWords(transcript).replace(/^please | (please|thanks|thank you)$|요$/g, "");
  return (Object.keys(COMMANDS) as Command[]).find((command) => COMMANDS[command].test(said));
}

function movesIn(transcript: string, position: Position, called?: Code): SpokenMove[] {
  const rules = rulesOf(position.mode);
  const said = bareWords(transcript).replace(CORRECTION, "");
  if (called !== undefined) {
    const clue = clueIn(rules, called, said);
    return clue ? [{ guess: called, clue }] : [];
  }
  const guesses = guessesIn(rules, said);
  const open = guesses.filter((guess) => !faultOf(guess, position));
  if (open.length === 0) throw faultOf(guesses[0] as Code, position);
  return open.map((guess) => ({ guess }));
}

function faultOf(guess: Code, { mode, guesses, hard }: Position): Refusal | undefined {
  if (guesses.some((turn) => turn.guess === guess))
    return new Refusal("already-guessed", { guess });
  const clue = hard && contradiction(rulesOf(mode), guess, guesses);
  return clue ? new Refusal("contradicts-clue", { guess, clue }) : undefined;
}
