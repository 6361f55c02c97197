import type { Problems } from "../../refusal.ts";
import type { DigitClue } from "../../rules/digits.ts";
import type { RangeClue } from "../../rules/range.ts";
import type { Clue } from "../../rules/rules.ts";
import { figure } from "../en/problems.ts";

const RESULTS = { "too-high": "너무 커요", "too-low": "너무 작아요", correct: "정답" };

export function clue(given: Clue): string {
  const { strikes, balls, result }: Partial<DigitClue & RangeClue> = given;
  const parts = [
    balls && `${balls}볼`,
    strikes && `${strikes}스트라이크`,
    result && RESULTS[result],
  ];
  return parts.filter(Boolean).join(" ") || "낫싱";
}

export const problems: Problems = {
  blank: "먼저 숫자를 입력하세요.",
  "not-digits": "숫자만 입력하세요.",
  "wrong-length": (p) => `${p.actual}자리가 아니라 ${p.expected}자리를 입력하세요.`,
  "digit-not-allowed": (p) =>
    `쓸 수 없는 숫자가 있어요: ${p.digit}. ${p.lowest}부터 ${p.highest}까지만 써요.`,
  "repeated-digit": (p) => `숫자는 모두 달라야 해요. 겹친 숫자: ${p.digit}.`,
  "not-a-number": "수 하나를 숫자로 입력하세요.",
  "not-whole": "정수를 입력하세요.",
  "out-of-range": (p) => `1부터 ${figure(p.max)}까지의 수를 입력하세요.`,
  "bad-tries": (p) => `시도 횟수는 1부터 ${p.max}까지의 정수여야 해요.`,
  "bad-length": "정답은 2~5자리여야 해요.",
  "bad-digits": "숫자 범위는 0 또는 1에서 시작해 4~9에서 끝나야 해요.",
  "too-few-digits": (p) =>
    `${p.lowest}~${p.highest}에서는 서로 다른 숫자 ${p.length}개를 고를 수 없어요.`,
  "bad-range": (p) => `범위는 1에서 시작하고, 끝은 2~${figure(p.max)} 사이여야 해요.`,
  "too-many-variants": (p) =>
    `통계는 규칙 ${p.max}가지까지 남아요. 해 본 규칙을 고르거나 연습으로 해 주세요.`,
  "too-long": (p) => `${p.max}자를 넘어요.`,
  "long-name": (p) => `이름은 ${p.max}자까지 쓸 수 있어요.`,
  "contradicts-clue": (p) => `${p.guess}: ${p.clue.guess}의 판정(${clue(p.clue)})에 맞지 않아요.`,
  "already-guessed": (p) => `이미 불러 본 수예요: ${p.guess}.`,
  "no-guess-heard": "숫자를 알아듣지 못했어요.",
  "ambiguous-guess": (p) => `${p.guesses.join(" 또는 ")} 중 어느 것인지 모르겠어요.`,
  "bad-clue": (p) => `판정은 이렇게 적어 주세요: ${p.example}.`,
  "impossible-clue": (p) =>
    `불가능한 판정이에요. 앞의 판정에 맞으면서 ${p.clue.guess}에 “${clue(p.clue)}” 판정이 나오는 정답은 없어요.`,
  "bad-date": (p) => `어디에서도 오늘이 아닌 날짜예요. 오늘 날짜: ${p.dates.join(" 또는 ")}.`,
  "game-over": "이미 끝난 게임이에요.",
  "out-of-turn": (p) => `게임이 ${p.next}번째 시도로 넘어갔어요.`,
  "challenge-closed": "마감된 도전이에요.",
  "challenge-full": (p) => `정원 ${p.max}명이 모두 찼어요.`,
  "own-secret": "정답을 볼 수 있는 사람은 참가할 수 없어요.",
  "code-length": (p) => `코드는 ${p.expected}글자예요.`,
  "code-character": (p) => `코드에 쓰이지 않는 글자예요: ${p.character}`,
  "unknown-code": "이 코드의 방이 없어요. 기한이 지났을 수도 있어요.",
  "name-needed": "이름을 입력하세요.",
  "room-locked": "방이 잠겨 있어요. 선생님께 말씀하세요.",
  "room-closed": "수업이 끝난 방이에요.",
  "room-full": (p) => `방 정원 ${p.max}명이 다 찼어요.`,
  "no-round": "진행 중인 라운드가 없어요.",
  "too-many-rounds": (p) => `한 방에서는 ${p.max}라운드까지 할 수 있어요.`,
  "pupil-removed": "선생님이 방에서 내보냈어요.",
  "already-seated": "이 플레이어는 방에 이미 자리가 있어요. 다른 플레이어로 들어오세요.",
  "duel-full": (p) => (p.cancelled ? "취소된 초대예요." : "아쉽지만 이미 자리가 찬 대결이에요."),
  "rival-gone": "상대가 떠나서 재대결을 할 수 없어요.",
  "secret-in-play": "먼저 정한 정답으로 대결이 시작돼서 바꿀 수 없어요.",
  "name-taken": "이미 있는 이름이에요. 글자를 덧붙이거나 다른 이름을 써 주세요.",
  "not-your-turn": "아직 내 차례가 아니에요.",
  "too-early": "아직은 할 수 없어요.",
  "bad-json": "본문은 JSON 객체여야 해요.",
  "missing-field": (p) => `“${p.field}” 항목이 빠졌어요.`,
  "unknown-field": (p) => `“${p.field}” 항목은 알 수 없어요.`,
  "bad-field": (p) => `“${p.field}” 항목의 값이 올바르지 않아요.`,
  "conflicting-fields": (p) => `“${p.field}” 항목과 “${p.other}” 항목은 함께 쓸 수 없어요.`,
  "bad-cursor": "이 플레이어의 기록에서 나온 커서가 아니에요.",
  "too-large": (p) => `본문이 ${p.max}바이트를 넘어요.`,
  "foreign-origin": "그 사이트의 요청은 받지 않아요. 운영자가 allowedOrigins에 추가할 수 있어요.",
  "no-key": "플레이어 키가 필요해요.",
  "unknown-key": "서버가 모르는 플레이어예요. 데이터가 삭제되었을 수 있어요.",
  "not-found": "찾을 수 없어요. 만료되었을 수 있어요.",
  "bad-transfer":
    "이 링크에는 플레이어 정보가 없어요. 링크를 다시 열거나 다른 기기에서 새로 만들어 주세요.",
  busy: "서버가 붐비고 있어요. 다시 시도해 주세요.",
  unreachable: "서버에 연결할 수 없어요. 다시 시도해 주세요.",
  internal: "문제가 생겼어요. 다시 시도해 주세요.",
};
