import type { makerWords } from "../en/challenge-maker.ts";

export default {
  intro: "링크를 연 사람은 누구나 편할 때 같은 정답에 한 번씩 도전해요. 30일 동안 열려 있어요.",
  title: "제목",
  states: { open: "진행 중", closed: "마감" },
  scanToPlay: (game) => `스캔해서 ${game}에 참여하세요.`,
  playItToo: "나도 풀어 보기",
  remove: (name) => `${name} 님 빼기`,
  wasRemoved: (name) => `${name} 님을 뺐어요.`,
  undo: "되돌리기",
  debrief: "돌아보기 (정답이 보여요)",
  playFirst: "돌아보려면 내 게임을 끝내거나, 풀지 않고 도전을 마감하세요.",
  backToTable: "결과 표로",
  download: "CSV 내보내기",
  close: "도전 마감",
  closeWarning: "참가자를 그만 받을까요? 이미 시작한 사람은 끝까지 할 수 있어요.",
  delete: "도전장 삭제",
  deleteWarning: "모든 참가자의 게임까지 이 도전장을 삭제할까요? 되돌릴 수 없어요.",
} satisfies typeof makerWords;
