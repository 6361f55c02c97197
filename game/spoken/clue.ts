import { readClue } from "../coach/written-clues.ts";
import type { Clue, Code, Family, Rules } from "../rules/rules.ts";
import { numeral, wordsIn } from "./numbers.ts";
import { bareWords } from "./transcript.ts";

const HIT = /^((thats|it is|its) )?(correct|right|you got it|home ?run|(정답|맞았|맞아|홈런)\S*)$/;

/** Korean players count strikes and balls in English. */
const COUNTS: Record<string, number> = {
  no: 0,
  노: 0,
  a: 1,
  원: 1,
  투: 2,
  쓰리: 3,
  스리: 3,
  포: 4,
  파이브: 5,
};
const COUNT = /\b(no|a)\b|노|원|투|[쓰스]리|포|파이브/g;

/** Turns a clue as it is called into one as it is written. */
const WRITTEN: Partial<Record<Family, (said: string) => string>> = {
  digits(said) {
    const counted = said
      .replace(COUNT, (word) => ` ${COUNTS[word]} `)
      .replace(/strikes?|stripes?|스트라이크/g, " s ")
      .replace(/balls?|bowls?|bawls?|볼/g, " b ")
      .replace(/\band\b/g, "");
    const text = wordsIn(counted)
      .map((word) => numeral(word) ?? word)
      .join("");
    // "스트라이크 하나, 볼 둘" has each count after its word.
    return /^([sb]\d)+$/.test(text) ? text.replace(/(\D)(\d)/g, "$2$1") : text;
  },
  // The "too" is dropped, however it was heard, since "high" and "low" are clues by themselves.
  range: (said) =>
    said
      .replace(/^((thats|it is|its) )?((too?|two|2) ?)?/, "")
      .replace(/^(hi|(너무 ?)?(커|크다|큽니다|높아|높다))$/, "high")
      .replace(/^(lo|(너무 ?)?(작아|작다|작습니다|낮아|낮다))$/, "low"),
};

/** The clue that a player calls aloud for this guess, if the transcript is one. */
export function clueIn(rules: Rules, guess: Code, transcript: string): Clue | undefined {
  const said = bareWords(transcript).replace(/ ?(입니다|이에요|예요|이?요)$/, "");
  if (HIT.test(said)) return rules.judge(guess, guess);
  return readClue(rules, WRITTEN[rules.family]?.(said) ?? said.replaceAll(" ", ""));
}
