import type { homeWords } from "../en/home.ts";

export default {
  resume: "이어서 하기",
  dailyStates: {
    new: "모두가 같은 정답에 한 번씩 도전해요.",
    playing: "푸는 중이에요. 오늘 안에 끝내세요.",
    won: "맞혔어요!",
    lost: "놓쳤어요. 자정에 새 문제가 나와요.",
  },
  streakOf: (days) => `${days}일 연속 성공.`,
  pickRules: "게임 고르기",
  ownRulesBlurb: "다섯 자리까지, 또는 백만까지",
  moreWays: "다르게 즐기기",
  ways: {
    computer: ["컴퓨터와 대결", "서로의 정답을 누가 먼저 맞힐까요"],
    duel: ["대결", "친구와 번갈아 맞혀요"],
    challenge: ["도전장", "친구들에게 같은 문제를 보내요"],
    room: ["수업 방", "반 전체가 함께 라운드를 풀어요"],
    helper: ["종이 게임 도우미", "종이에 하는 게임을 도와줘요"],
  },
  roomCode: "방 코드",
  join: "입장",
} satisfies typeof homeWords;
