import { figure } from "../en/problems.ts";
import type { resultWords } from "../en/result.ts";

export default {
  won: (secret, tries) => `승리! 정답은 ${figure(secret)}, 시도는 ${tries}번이었어요.`,
  lost: (secret, wasPlayed) =>
    `${wasPlayed ? "패배. " : ""}${secret === undefined ? "" : `정답은 ${figure(secret)}, `}게임이 끝났어요.`,
  scored: (points, total) =>
    `${points}점을 ${total === undefined ? "받았어요" : `받아 모두 ${total}점이에요`}.`,
  pressStart: "다시 하려면 “게임 시작”을 누르세요.",
  played: "게임 수",
  wins: "승리",
  winPercent: "승률",
  points: "점수",
  continue: "계속할까요?",

  cheer: "홈런!",
  closest: (guess, clue) => `가장 가까웠던 수: ${guess} (${clue}).`,
  awayBy: (guess, distance) => `가장 가까웠던 수: ${guess} (${figure(distance)} 차이).`,
  easier: (game, tries) => `더 쉬운 게임 하기: ${game}, 기회 ${tries}번`,
  visitOnly: "이번 방문의 성적이에요. 통계에는 들어가지 않아요.",
  giveUp: "포기",
  countsAsLoss: "이 게임을 포기하고 패배로 기록할까요?",
} satisfies typeof resultWords;
