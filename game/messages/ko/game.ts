import type { DigitClue, DigitRules } from "../../rules/digits.ts";
import type { Code, Turn } from "../../rules/rules.ts";
import type { Catalogue } from "../en/game.ts";
import { figure } from "../en/problems.ts";
import { clue, problems } from "./problems.ts";

// All the Korean in this folder is model-written. A particle depends on how the word before it is
// read, so none that changes with it follows a number or a name directly.

const LENGTHS = ["", "", "두", "세", "네", "다섯"];

function digitsBlurb({ length, lowest, highest, repeats }: DigitRules): string {
  return `${lowest}~${highest}의 ${repeats ? "겹쳐도 되는" : "서로 다른"} 숫자 ${LENGTHS[length]} 개`;
}

function digitsLesson(turn?: Turn & DigitClue): string {
  if (!turn) return "숨은 수를 맞혀 보세요. 아무 숫자로나 시작하면 판정이 단서를 줘요.";
  const { guess, strikes, balls } = turn;
  const parts = [
    strikes && `${strikes}개는 자리까지 맞아요(스트라이크).`,
    balls && `${balls}개는 정답에 있지만 자리가 달라요(볼).`,
  ].filter(Boolean);
  const digits = [...String(guess)].join(", ");
  return parts.length
    ? `${digits} 중 ${parts.join(" ")}`
    : `${digits} 모두 정답에 없어요. 빼고 생각하세요.`;
}

function secretIs(secret: Code): string {
  return `정답: ${figure(secret)}.`;
}

export default {
  problems,

  modes: {
    baseball: "숫자야구",
    "higher-lower": "숫자 맞히기",
    "bulls-and-cows": "네 자리 숫자야구",
  },
  choices: { "baseball/9": "세 자리 9이닝", "4x1-9/9": "네 자리 9이닝" },
  ownRules: "규칙 직접 정하기",
  guessingTitle: "UHCL 숫자 맞히기 게임",
  families: {
    digits: {
      name: ({ length, lowest, highest, repeats }) =>
        `${lowest}~${highest} ${LENGTHS[length]} 자리${repeats ? " (중복 허용)" : ""}`,
      blurb: digitsBlurb,
      howTo: (rules, tries) =>
        `${digitsBlurb(rules)}를 ${tries}번 안에 맞히세요. 숫자와 자리가 모두 맞으면 스트라이크, 숫자만 맞으면 볼이에요. ${rules.length}스트라이크면 승리!`,
      feedback: clue,
      lesson: digitsLesson,
    },
    range: {
      name: ({ highest }) => `1~${figure(highest)} 업다운`,
      blurb: ({ highest }) => `1~${figure(highest)}의 정수 하나`,
      howTo: ({ highest, points }) =>
        `1부터 ${figure(highest)}까지의 정수를 맞히세요. 틀릴 때마다 너무 큰지 작은지 알려 드려요.${points ? " n번째에 맞히면 (10 − n)²점이니 빠를수록 좋아요." : ""}`,
      feedback: (turn) =>
        `${figure(turn.guess)}, 정답보다 ${turn.result === "too-high" ? "커요" : "작아요"}.`,
      lesson: () => "정답은 불이 켜진 구간에 있어요. 한가운데를 부르면 절반으로 줄어요.",
    },
  },
  author: "NumBaseBall 제작진",
  by: (author) => `만든 이: ${author}`,
  yourName: "이름",
  numberOfTries: "시도 횟수",
  startGame: "게임 시작",
  enterGuess: "숫자를 입력하세요",
  submit: "확인",
  secretIs,
  clue,
  chancesLeft: (left) => `남은 기회 ${left}번`,

  headline: "숫자 셋, 기회는 다섯 번.",
  tagline: "숫자와 자리가 맞으면 스트라이크, 숫자만 맞으면 볼.",
  playNow: "플레이 볼!",
  options: "설정",
  skip: "설명 끄기",
  out: "낫싱",
  between: (low, high) => `${figure(low)}부터 ${figure(high)}까지 중 하나예요.`,
  troubles: {
    slow: "서버의 응답이 늦어지고 있어요.",
    closed: "지금은 서버가 닫혀 있거나 붐벼요.",
    unreachable: "서버와 연결이 끊겼어요.",
  },
  otherLanguage: "English",
  optional: "선택 사항",
  hardMode: "하드 모드",
  howToPlay: "게임 방법",
  game: "게임",
  guess: "부른 수",
  strike: "스트라이크",
  ball: "볼",
  keypad: "키패드",
  erase: "지우기",
  notes: "메모",
  notesHelp: "숫자를 한 번 누르면 없음, 두 번 누르면 있음으로 표시해요.",
  marks: { in: "있음 표시", out: "없음 표시" },
  resumed: "하던 게임부터 이어서 해요",
  uncounted: "기록되지 않음",
  playOffline: "기록 없이 오프라인으로 하기",
  loading: "불러오는 중…",
  tryAgain: "다시 시도",

  sound: "소리",
  soundLevels: { silent: "끄기", results: "결과만", all: "모두" },
  repeat: "다시 듣기",
  listen: "음성으로 하기",

  statistics: "통계",
  players: "플레이어",

  coach: "코치",

  daily: "오늘의 문제",
} satisfies Catalogue;
