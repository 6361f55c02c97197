import type { DigitRules } from "../../rules/digits.ts";
import type { RangeRules } from "../../rules/range.ts";
import type { voiceWords } from "../en/voice.ts";

export default {
  families: {
    digits: {
      rules: ({ length, lowest, highest, repeats }: DigitRules) =>
        `${lowest}부터 ${highest}까지의 ${repeats ? "겹쳐도 되는" : "서로 다른"} 숫자 ${["두", "세", "네", "다섯"][length - 2]} 개를 맞히세요. 숫자와 자리가 맞으면 스트라이크, 숫자만 맞으면 볼이에요.`,
      calls: "스트라이크와 볼의 수, 또는 “낫싱”이라고 말하세요.",
    },
    range: {
      rules: ({ highest }: RangeRules) =>
        `1부터 ${highest}까지의 정수를 맞히세요. 너무 큰지 작은지 알려 드려요.`,
      calls: "“너무 커요”, “너무 작아요”, “정답” 중 하나를 말하세요.",
    },
  },
  hard: "지금까지의 판정에 모두 맞는 수만 부를 수 있어요.",
  opening: (tries) => `플레이 볼! 기회는 ${tries}회예요.`,
  triesLeft: (left) => `남은 기회 ${left}회.`,
  noClues: "아직 판정이 없어요.",
  rivalGuessed: (name, turn) => `${name}의 추측, ${turn}`,
  whatIsTheClue: (guess) => `컴퓨터의 추측은 ${guess}. 판정은요?`,
  speaksAll: "모두 소리로 알려 드려요.",

  onDevice: "목소리는 이 기기 안에서만 처리돼요.",
  sentAway: "브라우저가 목소리를 글로 바꾸려고 브라우저 제조사로 보낼 수 있어요.",
  installing: "목소리를 이 기기 안에서 처리하도록 브라우저의 음성 팩을 받고 있어요…",
  commands: "숫자를 부르거나 “다시”, “힌트”, “새 게임”, “그만”이라고 말하세요.",
  yesOrNo: "“네” 또는 “아니요”라고 말하세요.",
  sayTheClue: "판정을 말하세요.",
  noCancels: "취소하려면 “아니요”라고 말하세요.",
  cancelled: "취소했어요.",
  isItRight: (move) => `${move}, 맞나요?`,
  whichOne: (moves) => `${moves.join(", 아니면 ")}, 어느 쪽인가요? 한 번 더 말해 주세요.`,
  notNow: "지금은 숫자를 부를 수 없어요.",
  noHint: "지금은 힌트가 없어요.",
  noNewGame: "여기서는 새 게임을 시작할 수 없어요.",
  sayNewGame: "시작하려면 “새 게임”이라고 말하세요.",

  listening: "듣고 있어요…",
  speaking: "잠시만요…",
  stop: "그만",
  close: "닫기",
  endings: {
    stopped: "마이크를 껐어요.",
    hidden: "탭을 벗어나서 마이크를 껐어요.",
    idle: "1분 동안 아무 말도 들리지 않아 마이크를 껐어요.",
    refused: "마이크가 차단되어 있어요. 브라우저 설정에서 허용하거나 숫자를 입력하세요.",
    noMicrophone: "마이크를 찾지 못했어요. 숫자를 직접 입력할 수 있어요.",
    network: "브라우저의 음성 인식에는 네트워크가 필요해요. 숫자를 직접 입력할 수 있어요.",
    noAnswer: "브라우저의 음성 인식이 응답하지 않아요. 숫자를 직접 입력할 수 있어요.",
    unsupported:
      "이 브라우저는 음성을 듣지 못해요. 직접 입력하거나 키보드의 마이크 키로 받아쓰세요.",
  },
} satisfies typeof voiceWords;
