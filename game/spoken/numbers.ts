// Number words in English and Korean, as speech recognisers write them. The Korean is model-written.

/** The words for 0, 1, 2 and so on. Korean has two sets: 십오 and 열다섯 are both 15. */
const UNITS = [
  "zero nought naught oh o 영 공 빵",
  "one 일 하나",
  "two 이 둘",
  "three 삼 셋",
  "four 사 넷",
  "five 오 다섯",
  "six 육 륙 여섯",
  "seven 칠 일곱",
  "eight 팔 여덟",
  "nine niner 구 아홉",
  "ten 열",
  ..."eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" "),
];
const TENS = [
  "twenty 스물",
  "thirty 서른",
  "forty fourty 마흔",
  "fifty 쉰",
  "sixty 예순",
  "seventy 일흔",
  "eighty 여든",
  "ninety 아흔",
];
/** The words that multiply what comes before them by 10, 100, 1,000 and so on. */
const SCALES = ["십", "hundred 백", "thousand k 천", "만", "", "million"];
/** Everyday words that sound like 1, 2, 3 and so on. */
const SOUNDALIKES = [
  "won juan",
  "to too",
  "tree free",
  "for fore",
  "fife",
  "sicks sex",
  "",
  "ate",
  "nein",
];

function lexicon(rows: string[], value: (row: number) => number): [string, number][] {
  return rows.flatMap((row, index) =>
    (row.match(/\S+/g) ?? []).map((word): [string, number] => [word, value(index)]),
  );
}

const soundalikes = new Map(lexicon(SOUNDALIKES, (row) => row + 1));
const scales = new Map(lexicon(SCALES, (row) => 10 ** (row + 1)));
const values = new Map([
  ...lexicon(UNITS, (row) => row),
  ...lexicon(TENS, (row) => 20 + 10 * row),
  ...soundalikes,
]);

/** Korean numbers have no spaces. Long words are tried first, so 일곱 (7) is not read as 일 (1). */
const LONG_KOREAN = [...values.keys()].filter((word) => /^[가-힣]{2}/.test(word));
const WORD = new RegExp(`\\d+|[a-z]+|${LONG_KOREAN.join("|")}|\\S`, "g");

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function isSoundalike(word: string): boolean {
  return soundalikes.has(word);
}

/** The digits that one word stands for, if it is a number. */
export function numeral(word: string): string | undefined {
  return /^\d/.test(word) ? word : values.get(word)?.toString();
}

/**
 * The rows of digits that these words can mean, likeliest first, or none if a word is no number.
 * Numbers said one after another are joined, so "nine thirteen" is 913. "Twenty five" is 25, or
 * else 205.
 */
export function digitsIn(words: string[]): string[] {
  const terms: string[] = [];
  for (const word of words) {
    const scale = scales.get(word);
    const term = scale ? String(Number(takeLast(terms, scale) ?? 1) * scale) : numeral(word);
    if (!term) return [];
    terms.push(term);
  }
  const apart = terms.join("");
  let joined = "";
  while (terms.length > 0) joined = takeLast(terms, Infinity) + joined;
  if (!joined) return [];
  return words.some((word) => scales.has(word)) ? [joined] : [joined, apart];
}

/**
 * Takes the last number off the end of the terms, if it is below the limit. A number can span
 * several terms, each filling the zeros of the one before. So from 7, 500, 20 and 5 it takes 525,
 * and leaves the 7.
 */
function takeLast(terms: string[], limit: number): string | undefined {
  const isBelowLimit = (): boolean => Number(terms.at(-1)) < limit;
  if (!isBelowLimit()) return undefined;
  let number = terms.pop() as string;
  while (isBelowLimit() && !number.startsWith("0")) {
    const term = terms.at(-1) as string;
    if (term.startsWith("0") || !term.endsWith("0".repeat(number.length))) break;
    number = term.slice(0, -number.length) + number;
    terms.pop();
  }
  return number;
}
