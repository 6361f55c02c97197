import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const TIMEOUTS = {
  testTimeout: 60_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 10_000 } },
};
/** Room for short-lived objects, so that less time goes on collecting them. */
const HEAP = ["--min-semi-space-size=64", "--max-semi-space-size=64"];

/** These replace a module, or need a browser with other flags, so each gets a process of its own. */
const APART = ["test/cli/{check,duel}.test.ts", "test/page/speech-engine.test.ts"];
/** These rebuild dist, so they run only as `npm run test:package`. */
const PACKAGE = "test/package/**";
/** TypeScript that is not under test/. */
const SOURCE = /^(?!.*\/test\/).*\.ts$/;

export default defineConfig({
  test: {
    // A browser test spends part of its time waiting, so it takes more workers than cores.
    maxWorkers: Math.min(availableParallelism() + 2, 8),
    projects: [
      { test: { ...TIMEOUTS, name: "apart", include: APART, execArgv: HEAP } },
      {
        test: {
          ...TIMEOUTS,
          name: "shared",
          include: ["test/**/*.test.ts"],
          exclude: [...APART, PACKAGE],
          // A worker keeps the SDK, CDK and its browser from one file to the next.
          isolate: false,
          // Node loads the game's source itself, which runs a fifth faster than through Vitest.
          execArgv: [...HEAP, "--import=tsx"],
          server: { deps: { external: [SOURCE] } },
        },
      },
    ],
  },
});
