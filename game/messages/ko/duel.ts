import type { Cause, duelWords, Name } from "../en/duel.ts";

const subject = (name: Name): string => (name ? `${name} 님이` : "상대가");
const object = (name: Name): string => (name ? `${name} 님을` : "상대를");

export default {
  duel: "대결",
  you: "나",
  rival: "상대",
  rules: (shape, tries) => `${shape} · 기회 ${tries}번`,
  invitedBy: (name, game) => `${name ? `${name} 님의 ` : ""}${game} 대결 신청이에요.`,
  terms: "상대가 맞힐 정답을 정하세요. 한 차례는 화면을 본 때부터 2분이에요.",
  linkNote: "상대에게 보내 주세요. 먼저 들어온 사람이 상대가 돼요.",
  waitingForRival: "상대가 들어오기를 기다리는 중…",
  cancel: "초대 취소",
  taken: { full: "아쉽지만 이미 자리가 찬 대결이에요.", cancelled: "취소된 초대예요." },
  newDuel: "대결 열기",

  yourGuesses: "내가 부른 수",
  theirGuesses: (name, secret) =>
    `${subject(name)} 부른 수${secret === undefined ? "" : ` (정답 ${secret})`}`,
  tabMark: "내 차례",
  yourTurn: "내 차례예요.",
  theirTurn: (name) => `${object(name)} 기다리는 중…`,
  foundIt: "맞혔어요! 상대가 이번에 맞히면 무승부예요.",
  lastChance: "내 차례예요. 지금 맞히면 무승부예요.",
  timeLeft: "남은 시간",
  unseen: (name, hours) =>
    `${subject(name)} 아직 이 차례를 보지 않았어요. ${hours}시간 뒤에 기권승을 받을 수 있어요.`,
  hurry: (name) => `30초도 안 남았어요. 시간이 지나면 ${subject(name)} 기권승을 받을 수 있어요.`,
  overdue: (name) => `시간이 다 됐어요. ${subject(name)} 기권승을 받기 전까지는 부를 수 있어요.`,
  rivalIsLate: (name) => `${subject(name)} 시간을 넘겼어요.`,
  claim: "기권승 받기",
  leave: "대결 나가기",
  leaveWarning: "나가면 상대가 이겨요. 나갈까요?",

  outcomes: { won: "대결에서 이겼어요!", lost: "대결에서 졌어요.", draw: "무승부예요." },
  rivalWent: (name, cause) => `${subject(name)} ${WENT_KO[cause]}.`,
  youWent: (cause) => `내가 ${WENT_KO[cause]}.`,
  secretWas: (secret) => `정답: ${secret}.`,

  rematch: "재대결",
  rematchNews: {
    possible: () => "",
    offered: (name) => `${subject(name)} 재대결을 수락하기를 기다리는 중…`,
    invited: (name) => `${subject(name)} 재대결을 신청했어요.`,
    accepted: () => "재대결이 시작됐어요.",
    declined: (name) => `${subject(name)} 재대결을 거절했어요.`,
    withdrawn: (name) => `${subject(name)} 재대결 신청을 취소했어요.`,
    gone: (name) => `${subject(name)} 떠났어요.`,
  },
} satisfies typeof duelWords;

const WENT_KO: Record<Cause, string> = {
  left: "나갔어요",
  "timed-out": "시간을 넘겼어요",
  deleted: "데이터를 삭제했어요",
  declined: "거절했어요",
  unknown: "나갔거나 시간을 넘겼어요",
};
