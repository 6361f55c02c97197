import type { dailyWords } from "../en/daily.ts";

export default {
  intro: "모두가 같은 정답에 한 번씩 도전해요.",
  streak: (days, best) => `연속 성공 ${days}일 (최고 ${best}일).`,
  comeBack: "자정에 새 문제가 나와요.",
  todaysPuzzle: "오늘 문제 풀기",
  finishPuzzle: (date) => `${date} 문제 마저 풀기`,
} satisfies typeof dailyWords;
