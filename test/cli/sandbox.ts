import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { Failure } from "../../cli/shell.ts";
import { Refusal } from "../../game/refusal.ts";
import { SHORT_LIVED } from "../support/node-flags.ts";

const BUILT = [process.execPath, ...SHORT_LIVED, resolve("dist/cli.js")];

/** A home, a working folder and a temp folder for one test, in which to run the built command. */
export function sandbox() {
  const home = mkdtempSync(join(tmpdir(), "nbb-"));
  const temp = join(home, "tmp");
  mkdirSync(temp);
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: temp };
  const running = [];
  onTestFinished(async () => {
    await Promise.all(running.map((command) => command.stop("SIGKILL")));
    rmSync(home, { recursive: true });
  });

  function start(args, extraEnv = {}, program = BUILT) {
    const command = launch([...program, ...args], { cwd: home, env: { ...env, ...extraEnv } });
    running.push(command);
    return command;
  }

  return {
    home,
    start,
    /** As on a full disk, no file can grow past so many blocks of 512 bytes. */
    startLimited: (blocks, args) =>
      start(args, {}, ["sh", "-c", `ulimit -f ${blocks} && exec "$@"`, "sh", ...BUILT]),
    leftovers: () => readdirSync(temp),

    /** Runs to the end, with these lines piped in. */
    run(args, lines = [], extraEnv = {}) {
      const command = start(args, extraEnv);
      command.child.stdin.end(lines.map((line) => `${line}\n`).join(""));
      return command.ended;
    },

    async serve(args = [], extraEnv = {}) {
      const command = start(["--port", "0", ...args], extraEnv);
      const [url] = await command.shows(/http:\S+(?=\n)/);
      return { ...command, url };
    },
  };
}

export function launch([program, ...args], options) {
  const child = spawn(program, args, options);
  const seen = { out: "", err: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (seen.out += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (seen.err += text));
  // A command that fails at once never reads its input.
  child.stdin.on("error", () => {});
  const ended = once(child, "close").then(([status]) => ({ status, ...seen }));
  return {
    child,
    ended,
    type: (line) => child.stdin.write(`${line}\n`),
    shows: (pattern, stream = "out") =>
      vi.waitFor(
        () => {
          const match = seen[stream].match(pattern);
          if (!match) throw new Error(`No ${pattern} in:\n${seen.out}${seen.err}`);
          return match;
        },
        { timeout: 45_000, interval: 20 },
      ),
    stop(signal) {
      child.kill(signal);
      return ended;
    },
  };
}

/** A command's own function, run in this process, for tables of cases that need no launch each. */
export async function runHere(command) {
  let out = "";
  const log = vi.spyOn(console, "log").mockImplementation((line) => (out += `${line}\n`));
  try {
    await command();
    return { out };
  } catch (error) {
    // Any other error would reach the user as a stack.
    if (!(error instanceof Failure || error instanceof Refusal)) throw error;
    return { out, failure: error.message };
  } finally {
    log.mockRestore();
  }
}

/** What a refusal to run looks like: status 1 and one line that says why. */
export function oneLineError(pattern) {
  return { status: 1, err: expect.stringMatching(new RegExp(`^error: .*${pattern}.*\n$`)) };
}
