import type { computerWords } from "../en/computer.ts";

export default {
  title: "컴퓨터와 대결",
  intro: "서로 정답을 정하고 번갈아 맞혀요. 컴퓨터는 자기가 받은 판정만 봐요.",
  opponent: "상대",
  levels: { rookie: "루키", regular: "주전", champion: "챔피언" },
  habits: {
    rookie: "판정을 금방 잊어요",
    regular: "오래된 판정을 잊어요",
    champion: "코치처럼 맞혀요",
  },
  score: ({ won, lost, draw }) => `${won}승 ${lost}패 ${draw}무`,
  against: (name, score) => `${name} 상대 전적: ${score}`,
  callsClues: "정답은 머릿속에만 두고 직접 판정하기",
  thinkOf: (shape) => `정답을 생각해 두세요: ${shape}.`,
  asks: (name, guess) => `${name} 님이 부른 수는 ${guess}. 판정은요?`,
  yourCall: "판정할 차례예요.",
  correct: "판정 고치기",
  correctThis: (guess) => `${guess}의 판정을 고칠까요?`,
  rightClue: (guess) => `${guess}의 올바른 판정은요?`,
  change: "상대나 규칙 바꾸기",
  friend: "친구와 대결",
} satisfies typeof computerWords;
