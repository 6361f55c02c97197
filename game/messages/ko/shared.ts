import type { sharedWords } from "../en/shared.ts";

export default {
  yes: "예",
  no: "아니요",
  home: "게임 목록으로",
  statuses: { playing: "진행 중", won: "승", lost: "패", draw: "무" },
  anonymous: "익명",

  trouble: {
    reconnecting: "다시 연결하는 중…",
    gone: "기간이 지났거나 삭제됐어요.",
  },
  secretLabel: (shape) => `정답 (${shape})`,
  drawnIfBlank: "비워 두면 무작위로 뽑아요",
  makeLink: "링크 만들기",
  recent: "최근 기록",
} satisfies typeof sharedWords;
