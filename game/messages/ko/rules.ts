import { figure } from "../en/problems.ts";
import type { rulesWords } from "../en/rules.ts";

export default {
  clues: "판정 방식",
  families: { digits: "스트라이크와 볼", range: "업다운" },
  length: "자릿수",
  lowest: "가장 작은 숫자",
  highest: "가장 큰 숫자",
  repeats: "같은 숫자 허용",
  highestNumber: "가장 큰 수",
  secrets: (size) => `가능한 정답 ${figure(size)}가지`,
  hardMode: "하드 모드: 모든 판정에 맞는 수만 부르기",
  practice: "정답 보기 (연습)",
  shareRules: "이 규칙 공유",
} satisfies typeof rulesWords;
