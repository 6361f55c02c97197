#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";
import { parseOrigins } from "../functions/site.ts";
import { Refusal } from "../game/refusal.ts";
import { MODES, rulesOf } from "../game/rules/modes.ts";
import { LEVELS } from "../game/together/levels.ts";
import manifest from "../package.json" with { type: "json" };
import { findAddress } from "./link.ts";
import { Failure, plain } from "./shell.ts";

// Each action imports its own code, so that a command loads only what it runs.

const data = new Option("--data <folder>", "where games and player keys are kept")
  .argParser(notBlank)
  .default(envPaths("numbaseball", { suffix: "" }).data);
const hard = new Option("--hard", "every guess must fit the clues so far");
const MODES_HELP = `${MODES.join(", ")}, or rules such as 4x1-9, 4x1-6r or 1-100`;
const modeNamed = (text: string): string => rulesOf(text).mode;

const program = new Command("numbaseball")
  .description(`${manifest.description}\nWithout a command, serves the page and the API.`)
  .version(manifest.version)
  .helpCommand(true)
  .option("--port <number>", "port to listen on; 0 picks a free one", portNumber, 3000)
  .option("--host <host>", "address to listen on; 0.0.0.0 for the LAN", notBlank, "127.0.0.1")
  .addOption(data)
  .option("--author <name>", "named on the opening screen (default: from cdk.json)", notBlank)
  .option("--guessing-title <title>", "title of higher-lower (default: from cdk.json)", notBlank)
  .option("--allowed-origins <list>", "other sites whose pages may call the API", originList)
  .action(async (options, { args: [unknown] }) => {
    if (unknown) throw new Failure(`There is no command “${unknown}”. See numbaseball --help.`);
    await (await import("./serve.ts")).serve(options);
  });

program
  .command("play")
  .description("play in the terminal")
  .argument("[mode]", `${MODES_HELP} (default: baseball)`, modeNamed)
  .option("--url <url>", "play on that server, or the game that a link names", webAddress)
  .option("--name <name>", "your name, which is remembered")
  .option("--tries <number>", "number of tries, 1 to 20; in higher-lower, 1 to 10")
  .addOption(hard)
  .option("--practice", "show the secret, and count in no stored statistics")
  .addOption(new Option("--daily", "today's puzzle").conflicts(["practice", "hard", "tries"]))
  .addOption(
    new Option("--computer <level>", "a duel with the computer").choices(LEVELS).conflicts("url"),
  )
  .option("--secret <secret>", "yours in a duel; against the computer, “head” to call the clues")
  .addOption(data)
  .action(async (mode, _, command) => {
    await (await import("./play/play.ts")).play({ ...command.optsWithGlobals(), mode });
  });

program
  .command("solve")
  .description("find the best guess in a position")
  .argument("[guess:clue...]", "the game so far, such as 561:0S1B 179:out, 123 1 1 or 15:too-high")
  .option("--mode <mode>", MODES_HELP, modeNamed, "baseball")
  .option("--tries <number>", "how many tries the whole game has")
  .addOption(hard)
  .option("--json", "answer in JSON")
  .action(async (words, options) => (await import("./solve.ts")).solve(words, options));

program
  .command("check")
  .description("test a deployment, and say what is wrong with it")
  .argument("<url>", "the page's address", webAddress)
  .action(async (url) => (await import("./check/check.ts")).check(url));

/** A command that works on the local server's games, or on a deployment's table. */
function ownerCommand(usage: string, description: string): Command {
  return program
    .command(usage)
    .description(description)
    .addOption(data)
    .option("--table <name>", "a deployment's table, in place of --data", notBlank)
    .option("--profile <name>", "the AWS profile to reach the table with", notBlank)
    .option("--region <region>", "the table's region (default: the profile's)", notBlank)
    .hook("preAction", (command) => {
      const { table, profile, region } = command.opts();
      // The program reads --data for all its commands, so `conflicts` would not see it.
      if (table && program.getOptionValueSource("data") === "cli") {
        throw new Failure("Give --data or --table, not both.");
      }
      if (!table && (profile || region)) throw new Failure("--profile and --region need --table.");
    });
}

ownerCommand("backup <file>", "save everything that a server has stored to one file")
  .option("--overwrite", "replace the file if it exists")
  .action(async (file, _, command) => {
    await (await import("./owner/backup.ts")).backup(file, command.optsWithGlobals());
  });

ownerCommand("restore <file>", "put back what a backup holds")
  .option("--overwrite", "replace items that are there already")
  .action(async (file, _, command) => {
    await (await import("./owner/backup.ts")).restore(file, command.optsWithGlobals());
  });

ownerCommand("usage", "count the players, and the games by day and kind")
  .option("--json", "answer in JSON")
  .action(async (_, command) =>
    (await import("./owner/usage.ts")).usage(command.optsWithGlobals()),
  );

ownerCommand("remove <link>", "take down a challenge, room or duel").action(
  async (link, _, command) => {
    await (await import("./owner/remove.ts")).remove(link, command.optsWithGlobals());
  },
);

program
  .command("repair")
  .description("save what can be read from a damaged data folder")
  .addOption(data)
  .action(async () => (await import("./owner/repair.ts")).repair(program.opts().data));

// This hands a mistyped command to the program's action. It is set last, or commands inherit it.
program.allowExcessArguments();

// A reader may leave early, as `head` does. That must not stop a check before it has tidied up.
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
});

await program.parseAsync().catch((error) => {
  if (!(error instanceof Failure || error instanceof Refusal)) throw error;
  // The client calls any failed request "unreachable". A data folder's own Failure says more.
  const { message } = error.cause instanceof Failure ? error.cause : error;
  program.error(`error: ${plain(message)}`);
});

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
}

/** `--host "$UNSET"` would listen on every interface, and `--data ""` use the working folder. */
function notBlank(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError("It must not be blank.");
}

function webAddress(text: string): URL {
  const url = findAddress(text);
  if (url) return url;
  throw new InvalidArgumentError("It must be an address that starts with https:// or http://.");
}

function originList(text: string): string[] {
  const origins = parseOrigins(text);
  if (origins) return origins;
  throw new InvalidArgumentError("It must list origins such as https://example.com.");
}
