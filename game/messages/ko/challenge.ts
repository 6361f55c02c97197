import type { challengeWords } from "../en/challenge.ts";

export default {
  challenge: "도전장",
  challengedBy: (name, game) =>
    `${name ? `${name} 님의 ` : ""}${game} 도전장이 왔어요. 기회는 한 판이에요.`,
  closed: "마감된 도전이에요.",
  challengeBack: "나도 도전장 보내기",
  addName: "표에 내 이름 올리기",
  results: (players) => `결과 · ${players}명`,
  nobodyYet: "아직 참가자가 없어요.",
  player: "참가자",
  namesHidden: "이름으로 정답이 새지 않도록, 내 게임이 끝난 뒤에 이름을 보여 드려요.",
  notListed: "내 기록은 이 표에 없어요.",
  expires: (date) => `도전은 30일 동안 열려 있어요. ${date}에 만료돼요.`,
  showMore: "더 보기",
} satisfies typeof challengeWords;
