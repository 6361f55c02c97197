import { fold, nameKey } from "../input.ts";
import type { Rules } from "../rules/rules.ts";
import { guessesIn } from "../spoken/transcript.ts";
import type { Naming } from "./room.ts";

type Language = Exclude<Naming, "typed">;

const WORDS: Record<Language, [adjectives: string, animals: string]> = {
  en: [
    "Amber Bold Brave Bright Calm Cheery Clever Cosmic Curious Daring Eager Fair Fearless Friendly " +
      "Gentle Golden Happy Honest Jolly Keen Kind Lively Loyal Lucky Merry Mighty Nimble Noble " +
      "Patient Polite Proud Quick Quiet Silver Smart Steady Sunny Swift Wise Witty",
    "Badger Bear Bison Camel Cheetah Crane Deer Dolphin Eagle Falcon Finch Fox Gecko Giraffe Hare " +
      "Hawk Hedgehog Heron Koala Lemur Leopard Lion Llama Lynx Moose Otter Owl Panda Parrot Penguin " +
      "Puffin Rabbit Robin Seal Sparrow Swan Tiger Turtle Wolf Zebra",
  ],
  ko: [
    "용감한 씩씩한 똑똑한 다정한 명랑한 침착한 날쌘 든든한 슬기로운 활기찬 즐거운 행복한 친절한 " +
      "정직한 당당한 꼼꼼한 부지런한 재빠른 상냥한 기운찬 빛나는 반짝이는 노래하는 춤추는 꿈꾸는 " +
      "달리는 웃는 푸른 금빛 은빛 멋진 힘센 차분한 유쾌한 튼튼한 신나는 영리한 늠름한 포근한 산뜻한",
    "호랑이 사자 표범 치타 늑대 여우 사슴 토끼 다람쥐 수달 판다 코알라 기린 얼룩말 낙타 알파카 " +
      "고슴도치 너구리 오소리 반달곰 북극곰 돌고래 물개 펭귄 거북이 독수리 부엉이 올빼미 두루미 백조 " +
      "참새 제비 까치 앵무새 공작 갈매기 고양이 강아지 캥거루 순록",
  ],
};

/** One of 1,600 names, such as "Brave Otter". `draw` is any whole number from 0. */
export function generatedName(language: Language, draw: number): string {
  const [adjectives = [], animals = []] = WORDS[language].map((words) => words.split(" "));
  const adjective = adjectives[Math.floor(draw / animals.length) % adjectives.length];
  return `${adjective} ${animals[draw % animals.length]}`;
}

/**
 * Hides a name that spells any secret of these rules, as "try 9-1-3" and "nine one three" do. It must
 * not depend on the real secret, or a hidden name would tell its owner that they had guessed it.
 */
export function withoutNumber(name: string, rules: Rules): string {
  const runs = (name.match(/[\p{N}\p{Cf}]+/gu) ?? []).map((run) =>
    fold(run.normalize("NFKC")).replace(/\D/g, ""),
  );
  const numbers = runs.length > 1 ? [runs.join(""), ...runs] : runs;
  if (numbers.some((digits) => unlessRefused(() => rules.parse(digits)) !== undefined)) {
    return name.replace(/\p{N}/gu, "•");
  }
  // Only three digits or more, since a real name can sound like fewer: Won is 1, and 이하나 is 21.
  const inWords = unlessRefused(() => guessesIn(rules, name)) ?? [];
  return inWords.some((guess) => String(guess).length >= 3) ? name.replace(/\S/gu, "•") : name;
}

function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Gives a function that numbers the names it has seen before: a second Ada is "Ada (2)". */
export function nameNumberer(): (name: string) => string {
  const uses = new Map<string, number>();
  return function numbered(name): string {
    const use = (uses.get(nameKey(name)) ?? 0) + 1;
    uses.set(nameKey(name), use);
    return name && use > 1 ? numbered(`${name} (${use})`) : name;
  };
}
