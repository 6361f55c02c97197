import { describe, expect, test } from "vitest";
import { rulesOf } from "../../game/rules/modes.ts";
import { clueIn } from "../../game/spoken/clue.ts";
import { dictated, parseSpoken } from "../../game/spoken/transcript.ts";
import { understand } from "../../game/spoken/understand.ts";

function outcome(mode, text) {
  try {
    return parseSpoken(mode, text);
  } catch (error) {
    return error.code ?? error;
  }
}

/** Each row is a mode, the guess or refusal expected, and transcripts with bars between. */
const ROWS = [
  ["baseball", "913", "nine one three|Nine, one, three.|9:13|9.13|91.3|9/13|$913|$9.13|#913|9-1-3"],
  ["baseball", "913", "91 3|9 13|nine thirteen|ninety-one three|nine hundred and thirteen|９１３"],
  ["baseball", "913", "nine won tree|9 one 3|9:13 a.m.|913th|9,1,3|oh, nine one three|9 - 1 - 3"],
  ["baseball", "913", "my guess is 913|Um, let's try nine, uh, one three please|I'll go for 913"],
  ["baseball", "913", "I think it's 913|how about 9:13?|I'd like to try nine and one and three"],
  ["baseball", "913", "구일삼|구 일 삼|구백십삼|9백13|9일3|아홉 하나 셋|913이요|구일삼이요|913번"],
  ["baseball", "913", "정답은 구일삼입니다|음 913으로 할게요|그럼 구일삼 어때요?|혹시 913인가요"],
  ["baseball", "428", "for to ate|4 to 8|fore too eight|사이팔"],
  ["baseball", "912", "구일이|구일이요|구일이예요"],
  ["bulls-and-cows", "0123", "oh one two three|zero 123|01:23|0 1 2 3|공일이삼|영 하나 둘 셋"],
  ["bulls-and-cows", "1905", "nineteen oh five|19:05|1,905|천구백오"],
  ["bulls-and-cows", "2013", "twenty thirteen|two thousand thirteen"],
  ["3x0-9", "205", "two oh five|twenty five|2:05"],
  ["4x1-6r", "1123", "double one two three|eleven twenty-three|일일이삼"],
  ["5x0-9r", "00077", "triple oh double 7"],
  ["higher-lower", 15, "fifteen|15|15.|one five|the 15th|$15|number fifteen|is it 15|oh fifteen"],
  ["higher-lower", 15, "열다섯|열 다섯|십오|10오|십5|15요|15이요|열다섯이요|십오입니다"],
  ["higher-lower", 2, "to|too|#2|2nd|2:00|two o'clock|이|둘|이요|I guess two"],
  ["higher-lower", 21, "twenty one|twenty-one|20 1|twenty won|스물하나|이십일|이십일이요"],
  ["higher-lower", 9, "아홉|아 아홉|구요"],
  ["1-100", 54, "5십4|오십사|쉰넷|fifty for"],
  ["1-100", 70, "일흔|칠십"],
  ["1-100", 100, "a hundred|one hundred|백|1:00"],
  ["1-1000", 114, "one fourteen|1:14|$1.14|a hundred and fourteen|백십사"],
  ["1-1000000", 780802, "780 802|780,802|칠십팔만 팔백이|78만 802"],
  ["1-1000000", 500000, "half a million|500k|500 thousand|500 000|50만|오십만"],
  ["1-1000000", 2500, "twenty five hundred|2 thousand 5 hundred"],
  ["1-1000000", 2030, "이십 삼십|twenty thirty"],
  ["1-1000000", 1000000, "a million|1 million|1,000,000|백만"],

  ["higher-lower", "no-guess-heard", "| |hello|I have two dogs|wait for me|I won|me too|no one"],
  ["higher-lower", "no-guess-heard", "that one|go for it|I want to|15 or 16|minus five|2²|1e1"],
  [
    "higher-lower",
    "no-guess-heard",
    "constructor|one point five|네|오늘 날씨 좋다|일요일|이거 뭐야",
  ],
  ["baseball", "no-guess-heard", "call me at 9:13|1 strike 2 balls|what is it for|사실은 몰라요"],
  ["higher-lower", "out-of-range", "fifty|zero|-5|15 16|쉰"],
  ["higher-lower", "not-whole", "1.5|try 2.5|.5|1,5"],
  ["higher-lower", "ambiguous-guess", "십이요|이십이요"],
  ["baseball", "wrong-length", "nine one|nine one three four|구일"],
  ["baseball", "repeated-digit", "nine one one|$199"],
  ["baseball", "digit-not-allowed", "1:30|구공삼"],
  ["baseball", "too-long", "one ".repeat(200)],
];

test.each(ROWS)("%s gives %s for %s", (mode, expected, texts) => {
  const all = texts.split("|");
  expect(all.map((text) => [text, outcome(mode, text)])).toEqual(
    all.map((text) => [text, expected]),
  );
});

test("numbers up to a million come back from their English and Korean names", () => {
  const small =
    `,one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen,seventeen,eighteen,nineteen`.split(
      ",",
    );
  const tens = ",,twenty,thirty,forty,fifty,sixty,seventy,eighty,ninety".split(",");
  function english(n) {
    if (n < 20) return small[n];
    if (n < 100) return `${tens[Math.floor(n / 10)]} ${small[n % 10]}`;
    const [size, name] = n < 1000 ? [100, "hundred and"] : [1000, "thousand"];
    return `${english(Math.floor(n / size))} ${name} ${english(n % size)}`;
  }
  function korean(n) {
    if (n < 10) return " 일이삼사오육칠팔구"[n].trim();
    const power = Math.min(4, String(n).length - 1);
    const times = Math.floor(n / 10 ** power);
    return (times > 1 ? korean(times) : "") + " 십백천만"[power] + korean(n % 10 ** power);
  }
  const numbers = Array.from({ length: 1100 }, (_, n) => [
    n + 1,
    (n + 1) * 907,
    (n + 1) * 900,
  ]).flat();
  const misread = numbers.flatMap((n) =>
    [english(n), korean(n)].filter((name) => outcome("1-1000000", name) !== n),
  );
  expect(misread).toEqual([]);
});

test("the guess box keeps text that holds no guess, for the rules to refuse", () => {
  expect(["fifteen", "abc"].map((text) => dictated("higher-lower", text))).toEqual(["15", "abc"]);
  expect(() => dictated("higher-lower", "fifty")).toThrow("from 1 to 30");
});

test.each([
  [
    "baseball",
    "123",
    { strikes: 1, balls: 2 },
    "one strike and two balls|won strike to bowls|1S 2B",
  ],
  [
    "baseball",
    "123",
    { strikes: 1, balls: 2 },
    "2 balls, a strike|원 스트라이크 투 볼|2볼 1스트라이크요",
  ],
  ["baseball", "123", { strikes: 1, balls: 2 }, "스트라이크 하나 볼 둘|일 스트라이크 이 볼입니다"],
  ["baseball", "123", { strikes: 0, balls: 0 }, "nothing|No strike and no ball.|out|낫싱|아웃이요"],
  [
    "baseball",
    "123",
    { strikes: 3, balls: 0 },
    "three strikes|that's right|쓰리 스트라이크|정답입니다",
  ],
  ["baseball", "123", undefined, "strike|too high|one|hello"],
  ["1-100", 50, { result: "too-high" }, "too high|2 high|it's too big|너무 커요|다운"],
  ["1-100", 50, { result: "too-low" }, "to low|low|작아요|업"],
  ["1-100", 50, { result: "correct" }, "correct|you got it|맞아요"],
  ["1-100", 50, undefined, "higher|lower|one strike"],
])("a clue called in %s for %s is %o", (mode, guess, clue, texts) => {
  for (const text of texts.split("|"))
    expect(clueIn(rulesOf(mode), guess, text), text).toEqual(clue);
});

describe("a recogniser's alternatives", () => {
  const position = {
    mode: "baseball",
    tries: 5,
    guesses: [{ guess: "123", strikes: 0, balls: 0 }],
  };
  function meaning(transcripts, { fall = 0.9, ...changes } = {}) {
    const alternatives = transcripts.map((transcript, n) => ({
      transcript,
      confidence: fall ** n,
    }));
    const { command, moves, refusal } = understand(alternatives, { ...position, ...changes });
    return command ?? (moves.map(({ guess }) => guess).join() || refusal?.code);
  }

  test("give way to the first that the rules allow", () => {
    expect(meaning(["919", "night on five", "123", "915"])).toBe("915");
    expect(meaning(["915", "945"], { hard: true })).toBe("945");
    expect(meaning(["no, nine one four"])).toBe("914");
    expect(meaning(["123", "919"])).toBe("already-guessed");
    expect(meaning(["nice weather"])).toBeUndefined();
  });

  test("are ambiguous only when different guesses are about as likely", () => {
    expect(meaning(["915", "9:15"])).toBe("915");
    expect(meaning(["915", "945"])).toBe("915,945");
    expect(meaning(["915", "945"], { fall: 0.5 })).toBe("915");
  });

  test("hold commands in both languages, and a doubtful yes is a no", () => {
    const commands = {
      yes: "Yes.|yeah okay|yes please|네|맞아요",
      no: "no|No, no!|no thanks|아니요|아니에요|취소",
      stop: "stop|그만|그만할래요",
      repeat: "repeat|say that again|다시|다시 말해 주세요",
      hint: "hint|give me a hint please|힌트 주세요",
      newGame: "new game|play again|새 게임|다시 시작",
      help: "help|도움말",
    };
    for (const [command, texts] of Object.entries(commands)) {
      for (const text of texts.split("|")) expect(meaning([text]), text).toBe(command);
    }
    expect(meaning(["yeah", "no"])).toBe("no");
    expect(meaning(["mint", "hint"])).toBe("hint");
  });
});
