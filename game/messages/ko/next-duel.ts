import type { nextDuelWords } from "../en/next-duel.ts";

export default {
  intro: "친구와 서로 정답을 정해 주고 번갈아 맞혀요. 한 차례는 2분이에요.",
  playComputer: "컴퓨터와 대결",
  accept: "재대결 수락",
  decline: "거절",
  withdraw: "신청 취소",
  toRematch: "재대결로 가기",
  statuses: {
    open: "초대",
    waiting: "상대를 기다리는 중",
    full: "자리가 참",
    cancelled: "취소됨",
    "your-turn": "내 차례",
    "their-turn": "상대 차례",
    won: "승",
    lost: "패",
    draw: "무승부",
  },
  rematchOffered: "재대결 신청",
} satisfies typeof nextDuelWords;
