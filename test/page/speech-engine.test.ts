import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect } from "vitest";
import { chromePath, findProgram, guess, start, test } from "../support/browser.ts";
import { converse, hear, isListening, startListening, withRecogniser } from "../support/voice.ts";

// The real engine behind Chromium's speech on Linux. Its log holds each text that it is given.
const daemonPath = findProgram("speech-dispatcher");
if (!daemonPath) console.warn("The speech engine test is skipped: it needs speech-dispatcher.");

const home = await mkdtemp(join(tmpdir(), "speech-"));
const socket = join(home, "socket");
const log = () => readFile(join(home, "speech-dispatcher.log"), "utf8");
afterAll(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));

test.override({
  launch: {
    // The headless shell cannot speak.
    executablePath: chromePath,
    args: ["--enable-speech-dispatcher"],
    env: { ...process.env, SPEECHD_ADDRESS: `unix_socket:${socket}` },
  },
});

describe.skipIf(!daemonPath)(
  "through speech-dispatcher and espeak-ng",
  { timeout: 180_000 },
  () => {
    beforeAll(async () => {
      await writeFile(join(home, ".libao"), "default_driver=null\n");
      await writeFile(
        join(home, "speechd.conf"),
        `AudioOutputMethod "libao"
LogLevel 5
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
`,
      );
      const flags = [
        "-s",
        "-t",
        "0",
        "-C",
        home,
        "-c",
        "unix_socket",
        "-S",
        socket,
        "-P",
        join(home, "pid"),
        "-L",
        home,
      ];
      const daemon = spawn(daemonPath, flags, {
        env: { ...process.env, HOME: home },
        stdio: "ignore",
      });
      while (!existsSync(socket) && daemon.exitCode === null)
        await new Promise((resolve) => setTimeout(resolve, 50));
      return () => daemon.kill();
    });

    async function open(visit, path, options) {
      const page = await visit(path, { before: withRecogniser, ...options });
      await page.waitForFunction(() => speechSynthesis.getVoices().length > 0, null, {
        timeout: 60_000,
      });
      return page;
    }

    const engineGot = (words) =>
      expect
        .poll(async () => (await log()).includes(words), { timeout: 30_000, message: words })
        .toBe(true);

    test("wins and losses of both games are spoken as shown", async ({ visit, world }) => {
      world.secrets.push("913", "123", 11, 5);
      const page = await open(visit, "baseball");
      async function expectSpoken(opening) {
        const shown = await page.locator("#outcome").innerText();
        expect(shown).toContain(opening);
        await engineGot(shown);
      }

      await guess(page, 913);
      await expectSpoken("You win!");
      await start(page, "Yes");
      await guess(page, 456, 457, 458, 459, 465);
      await expectSpoken("You lose.");

      await page.goto(`${world.url}/#/higher-lower`);
      await page.getByLabel("Number of tries").fill("1");
      await start(page);
      await guess(page, 11);
      await expectSpoken("You win!");
      await start(page);
      await guess(page, 6);
      await expectSpoken("You lose.");
    });

    test("Number Baseball by voice alone, in English", async ({ visit, world }) => {
      world.secrets.push("428", "123");
      const page = await open(visit, "baseball");
      await startListening(page);
      await hear(page, "may send your voice to its maker");
      await hear(page, "Find 3 different digits from 1 to 9.");
      await converse(
        page,
        ["nine one three", "9 1 3. Say “no” to cancel."],
        ["no", "Cancelled."],
        ["lovely weather", "Say a guess, or"],
        ["nine one one", "1 is repeated."],
        [["415", "425"], "Was that 4 1 5, or 4 2 5?"],
        [["455", "4:25"], "4 2 5."],
        // Silence sends it, and it is the first try that is spent.
        [undefined, "4 2 5: 2 strikes. 4 tries left."],
        ["425", "You have already tried 4 2 5."],
        ["repeat", "4 2 5: 2 strikes. 4 tries left."],
        ["hint", "4 2 5"],
        ["four two nine", "4 2 9."],
        ["hang on a second", "Is it 4 2 9? Say “yes” or “no”."],
        ["no, for to ate", "4 2 8."],
        [
          "yes",
          "4 2 8: 3 strikes. You win! You found 428 in 2 tries. Continue? Say “yes” or “no”.",
        ],
        ["yes", "Play ball! You have 5 tries."],
        ["five six seven", "5 6 7."],
        ["yes", "5 6 7: No strike and no ball. 4 tries left."],
        ["new game", "Give this game up as a loss?"],
        ["yes", "The secret was 123. Continue?"],
        ["no", "The microphone is off."],
      );
      expect(await isListening(page)).toBe(false);
      // Naming a voice from the list would give Apple's devices a joke one.
      expect(await page.evaluate(() => mic.namedVoice)).toBeUndefined();
      await engineGot("You found 428 in 2 tries.");
    });

    test("Number Guessing by voice alone, in Korean", async ({ visit, world }) => {
      world.secrets.push(12);
      const page = await open(visit, "higher-lower", { locale: "ko-KR" });
      await start(page, "게임 시작");
      await startListening(page, "음성으로 하기");
      await hear(page, "1부터 30까지의 정수를 맞히세요.");
      expect(await page.evaluate(() => [mic.current.lang, spoken[0].lang])).toEqual([
        "ko-KR",
        "ko-KR",
      ]);
      await converse(
        page,
        ["쉰", "1부터 30까지의 수를"],
        ["스물", "20."],
        ["아니요", "취소했어요."],
        ["열다섯", "15."],
        ["네", "15: 너무 커요. 남은 기회 9회."],
        ["다시", "15: 너무 커요."],
        ["십이요", "12, 아니면 10, 어느 쪽인가요?"],
        ["열둘", "12."],
        ["네", "승리! 정답은 12"],
        ["새 게임", "플레이 볼!"],
        ["그만", "마이크를 껐어요."],
      );
      await engineGot("승리! 정답은 12");
    });
  },
);
