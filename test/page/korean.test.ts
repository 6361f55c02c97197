import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { button, guess, options, start, test, type } from "../support/browser.ts";

const languageOf = (page) => page.locator("html").getAttribute("lang");

test("a Korean browser gets Korean text, errors and speech", async ({ visit, world }) => {
  world.secrets.push("913");
  const page = await visit("baseball", { locale: "ko-KR" });
  await expect(page).toShow("숫자야구");
  expect(await languageOf(page)).toBe("ko");
  await expect(page).toShow("만든 이: NumBaseBall 제작진");
  await options(page, "설정");
  await page.getByLabel("하드 모드").check();
  await start(page, "게임 시작");
  await type(page, 335);
  await expect(page).toShow("겹친 숫자: 3.");
  await guess(page, 867);
  await expect(page).toShow("867: 낫싱");
  await type(page, 812);
  await expect(page).toShow("812: 867의 판정(낫싱)에 맞지 않아요.");
  await guess(page, 935);
  await expect(page).toShow("1볼 1스트라이크");
  await guess(page, 913);
  const text = "승리! 정답은 913, 시도는 3번이었어요.";
  await expect(page).toShow(text);
  await expect
    .poll(() => page.evaluate(() => window.spoken))
    .toEqual([{ text, lang: expect.stringMatching(/^ko/) }]);
});

test("the language switches mid-game, and is remembered", async ({ visit }) => {
  const page = await visit("higher-lower");
  await start(page);
  await button(page, "한국어").click();
  await expect(page).toShow("남은 기회 10번");
  await page.reload();
  await expect(page).toShow("UHCL 숫자 맞히기 게임");
  await start(page, "게임 시작");
  await button(page, "English").click();
  await expect(page).toShow("10 chances left");
  expect(await languageOf(page)).toBe("en");
});

test.each(readdirSync("game/messages/ko"))(
  "no Korean message in %s is left in English",
  async (file) => {
    const texts = (value) =>
      typeof value === "object" ? Object.values(value).flatMap(texts) : [value];
    const [english, korean] = await Promise.all(
      ["en", "ko"].map(async (language) =>
        texts(await import(/* @vite-ignore */ `../../game/messages/${language}/${file}`)),
      ),
    );
    expect(korean.length).toBeGreaterThan(1);
    expect(korean.filter((text) => english.includes(text))).toEqual([]);
  },
);
