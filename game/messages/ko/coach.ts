import type { coachWords } from "../en/coach.ts";
import { figure } from "../en/problems.ts";

const ORDINALS = ["첫", "두", "세", "네", "다섯"];

export default {
  facts: {
    in: ({ digit }) => `반드시 들어 있는 숫자: ${digit}.`,
    out: ({ digit }) => `들어 있을 수 없는 숫자: ${digit}.`,
    at: ({ digit, place }) => `${ORDINALS[place - 1]} 번째 자리의 숫자: ${digit}.`,
    "not-at": ({ digit, place }) => `${ORDINALS[place - 1]} 번째 자리에 올 수 없는 숫자: ${digit}.`,
    between: ({ low, high }) =>
      low < high ? `${low}부터 ${high}까지 중 하나예요.` : `남은 수는 ${low}뿐이에요.`,
    count: (fact) => `가능한 수가 ${figure(fact.count)}개 남았어요.`,
  },
  reasons: {
    contradicts: (r, clue) =>
      `정답일 수 없는 수였어요: ${r.guess}. 이 수가 정답이라면 ${r.clue.guess}에 “${clue(r.clue)}” 대신 “${clue(r.instead)}” 판정이 나왔을 거예요.`,
    "no-news": (r) =>
      `남은 수 ${figure(r.count)}개가 모두 ${r.guess}에 같은 판정을 주니, 새로 알 수 있는 게 없었어요.`,
    uneven: ({ played }) =>
      `${played.guess}의 판정은 남은 수를 고르게 나누지 못해서, ${figure(played.largest)}개나 남을 수 있어요.`,
    "fewer-groups": ({ played, best }) =>
      `틀렸을 때 ${played.guess}에 나올 수 있는 판정은 ${played.groups}가지, ${best.guess}에는 ${best.groups}가지예요. 판정이 다양할수록 많이 알 수 있어요.`,
    harder: (r) =>
      `${r.guess}도 정답일 수 있었지만, 그 뒤에 남는 수들은 ${r.best} 뒤에 남는 수들보다 가려내는 데 오래 걸려요.`,
    only: () => "모든 판정에 맞는 단 하나의 수예요.",
    "last-try": (r) =>
      `마지막 기회에는 모든 판정에 맞는 수만 이길 수 있어요. 그런 수 ${figure(r.count)}개 중 하나예요.`,
    halves: ({ split, count }) =>
      `정답일 수 있고 남은 수 ${figure(count)}개를 반으로 나눠요. 판정을 들으면 많아야 ${figure(split.largest)}개가 남아요.`,
    splits: ({ split, count }) =>
      split.largest === 1
        ? "정답일 수 있어요. 아니어도 판정을 들으면 정답을 알 수 있어요."
        : `정답일 수 있어요. 아니어도 판정을 들으면 ${figure(count)}개 중 많아야 ${figure(split.largest)}개가 남아요.`,
    probe: ({ split, count, clue, otherwise }) =>
      [
        `${clue.guess}의 판정에 맞지 않아 정답은 아니지만 불러 볼 만해요.`,
        split.largest === 1
          ? `남은 수 ${count}개가 저마다 다른 판정을 주니 다음 번에 꼭 맞힐 수 있어요.`
          : `판정이 남은 수 ${figure(count)}개를 ${split.groups}묶음으로 나누고, 한 묶음은 많아야 ${figure(split.largest)}개예요.`,
        ...(otherwise ? [`정답일 수 있는 수를 부르면 ${otherwise}개 이상 남을 수 있어요.`] : []),
      ].join(" "),
  },
  provedBy: (clues) => `근거: ${clues.join(", ")}.`,
  bestGuess: (guess) => `최선의 수: ${guess}.`,
  winChance: (percent) => `이길 확률: ${percent}%.`,
  estimate: "추정치예요.",
  hint: "힌트",
  showBestGuess: "최선의 수 보기",
  askAgain: "한 번 더 물으면 최선의 수를 알려 드려요.",
  mayStillHelp: "정답은 아니지만 판정이 도움이 될 수는 있어요.",

  review: "복기",
  verdicts: { best: "최선", good: "좋음", mistake: "실수", blunder: "큰 실수" },
  skill: "실력",
  luck: "운",
  scoresHelp: "실력 100은 완벽한 플레이, 운 50은 보통이에요.",
  givenUp: "기권",
  secretWas: (secret) => `정답: ${secret}.`,
  noGuesses: "부른 수가 없어서 복기할 게 없어요.",
  narrowed: (before, after) => `가능한 수 ${figure(before)} → ${figure(after)}`,
  wereLeft: "남아 있던 수:",
  chanceKept: (kept, best) => `이길 확률: ${kept}% (최선 ${best}%).`,
  pointsLost: (points) => `잃은 점수: 평균 ${points}점.`,
  triesLost: (tries) => `평균 ${tries}번 더 걸려요.`,
  pointsLostInAll: "잃은 점수",
  chartTitle: "이길 확률",
  yourGuess: "내 선택",
  theClue: "판정 운",
  retryMistake: "이 실수부터 다시 하기",
  share: "공유",
  playAgain: "한 판 더",
  withHints: "힌트 사용",

  helper: "종이 게임 도우미",
  helperIntro: "종이에 하고 있나요? 부른 수와 판정을 차례로 입력하세요.",
  clue: "판정",
  addClue: "판정 추가",
  readAs: (row) => `이렇게 읽었어요: ${row}.`,
  repeated: "이미 있는 줄이라 다시 세지 않아요.",
  change: "고치기",
  changeRow: (row) => `${row}번째 줄 고치기`,
  save: "저장",
  cancel: "취소",
  removeRow: "이 줄 지우기",
  undoClue: "마지막 판정 지우기",
  startOver: "처음부터 다시",
  suspect: "틀렸을 수 있어요",
  solved: (secret) => `풀었어요! 정답: ${secret}.`,
  extraTries: "기회는 다 썼지만 계속할 수 있어요.",
  impossible: (suspects) =>
    `모든 판정에 맞는 정답이 없어요. ${suspects === 1 ? "이 판정이" : "이 중 하나가"} 틀렸어요.`,
  severalWrong: (clues) =>
    `틀린 판정이 둘 이상이에요. 다음 판정에 맞는 정답은 없어요: ${clues.join(", ")}.`,
  suspectRow: (row, guess, clue, instead) =>
    `${row}번째 줄, ${guess}의 “${clue}”.${instead.length > 0 ? ` 이렇게 고치면 맞아요: ${instead.join(" 또는 ")}.` : ""}`,
} satisfies typeof coachWords;
