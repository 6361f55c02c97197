import { fold } from "../input.ts";
import { isRefusal, Refusal } from "../refusal.ts";
import { rulesOf } from "../rules/modes.ts";
import type { Code, Family, Mode, Rules } from "../rules/rules.ts";
import { digitsIn, isSoundalike, wordsIn } from "./numbers.ts";

// Only these words may stand around a guess. With any other it is just talk: "I have two dogs".
const ASIDES =
  /\b(u+[mh]+|e+r+m*|a+h+|h+m+|ok|okay|alright|well|so|and|then|now|please|thanks|thank you|maybe|perhaps|dollars?|oclock|[ap] ?m)\b/g;
const LEAD_IN =
  /^(\s*(i|ill|id|im|ive|we|will|would|lets|let me|can|could|(want|like|going) to|wanna|gonna|go( with| for)?|try|guess(ing)?|say|said|meant?|think|pick|choose|take|do|(how|what) about|my|the|next|first|final|last|answer|number|secret|is|its?|be|must|actually|sorry)\b|\s*(음+|어+|아(?![홉흔])|그럼|그러면|혹시|이번[엔에]는?|다음은|(제|내) |(정답|답|추측)은?|숫자는?))+/;
const ENDING =
  /\s*번?\s*((으?로|을|를)?\s*(할[게래]|갈게|해 ?볼[게래]|해 ?줘|해 ?주세|하겠습니다)요?|입니다|인가요?|일까요?|어때요?|맞[아나]요?|같아요?|[에예]요|[요야다])?\s*$/;

/**
 * The marks that a recogniser puts among digits which it takes for a time, a date or a price: "one
 * fifty" can come as 1:50 or 1.50. Any other point makes a fraction.
 */
const JOINING_MARK = /(?<=\d)([:/]|,(?=\d{3})|\.(?=\d\d\b))/g;
/** A family's own list of such marks. A row of digits is never a fraction, so 91.3 is 913. */
const JOINING_MARK_IN: Partial<Record<Family, RegExp>> = { digits: /(?<=\d)[.,:/]/g };

/**
 * The guess in a speech transcript, English or Korean, or a Refusal that names the cause.
 *
 * @example
 * parseSpoken("baseball", "for to ate"); // "428"
 * parseSpoken("higher-lower", "열다섯"); // 15
 */
export function parseSpoken(mode: Mode, text: string): Code {
  const guesses = guessesIn(rulesOf(mode), text);
  if (guesses.length > 1) throw new Refusal("ambiguous-guess", { guesses });
  return guesses[0] as Code;
}

/** Turns a guess that was dictated into the guess box into digits. Other text is left as it is. */
export function dictated(mode: Mode, typed: string): string {
  try {
    return String(parseSpoken(mode, typed));
  } catch (error) {
    if (isRefusal(error, "no-guess-heard")) return typed;
    throw error;
  }
}

/** Each legal guess that a transcript can mean. If there is none, it throws the first Refusal. */
export function guessesIn(rules: Rules, transcript: string): Code[] {
  const guesses = new Set<Code>();
  let fault: unknown;
  for (const readings of meaningsOf(transcript, rules.family)) {
    for (const digits of readings) {
      try {
        guesses.add(rules.parse(digits));
        break;
      } catch (error) {
        fault ??= error;
      }
    }
  }
  if (guesses.size === 0) throw fault ?? new Refusal("no-guess-heard", {});
  return [...guesses];
}

/** Lower-case words and digits with single spaces, free of the punctuation of a sentence. */
export function bareWords(transcript: string): string {
  return fold(transcript)
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[!?;"“”()…、。·]|[.,:/\p{Pd}](?!\d)|(?<=\S)\p{Pd}|(?<=\p{L})[.,:/]/gu, " ")
    .replace(/\s+/g, " ")
    .trim();
}

/**
 * The meanings of a transcript, each as a list of digit strings to try in turn. There is usually one
 * meaning. Korean can have two, since 이 is both 2 and the start of an ending: 십이요 is 12 or 10.
 */
function meaningsOf(transcript: string, family: Family): string[][] {
  const whole = bareWords(transcript);
  const unpadded = whole.replace(ASIDES, " ").replace(/ +/g, " ").replace(LEAD_IN, "").trim();
  const core = unpadded.replace(ENDING, "");
  // "To" by itself is 2, but not in "I will go to".
  if (core !== whole && isSoundalike(core)) return [];

  const mayStartEnding = core !== unpadded && /\S이$/.test(core);
  if (!mayStartEnding) return [readingsOf(core, family)];
  const canBeTwo = /[영공일이삼사오육칠팔구십백천만]이$/.test(core);
  return [...(canBeTwo ? [core] : []), core.slice(0, -1)].map((text) => readingsOf(text, family));
}

function readingsOf(said: string, family: Family): string[] {
  const text = said
    .replace(/[$#₩£€]|(?<=\d)(st|nd|rd|th)\b/g, "")
    .replace(/half (of )?a million/, "500000")
    .replace(/(a )?quarter (of a )?million/, "250000")
    .replace(/\ba (?=hundred|thousand|million)/, "")
    .replace(/double (\d|[a-z]+)/g, "$1 $1")
    .replace(/triple (\d|[a-z]+)/g, "$1 $1 $1");
  // The "oh" of "oh, nine one three" and the zeros of "9:00" may be no part of the guess.
  return [text, text.replace(/^oh |[:.]00$/g, "")].flatMap((form) => {
    const joined = form.replace(JOINING_MARK_IN[family] ?? JOINING_MARK, "");
    // A fraction or a negative number is passed on, so that the rules say what is wrong with it.
    return /^-\d+$|^-?\d*[.,]\d+$/.test(joined) ? [joined] : digitsIn(wordsIn(joined));
  });
}
