import type { Client } from "../../client/client.ts";
import type { StartRequest } from "../../game/api/games.ts";
import type { Settings } from "../../game/api/settings.ts";
import { localDate } from "../../game/calendar.ts";
import { parseTries } from "../../game/input.ts";
import { parseName } from "../../game/names.ts";
import { Refusal } from "../../game/refusal.ts";
import { isPreset, MODES, rulesOf } from "../../game/rules/modes.ts";
import type { Level } from "../../game/together/levels.ts";
import { pathOf } from "../link.ts";
import { Failure } from "../shell.ts";
import { playComputer } from "./duel-computer.ts";
import { FriendlyDuel } from "./duel-friend.ts";
import { DUEL_COMMANDS } from "./duel-prompts.ts";
import type { Terminal } from "./terminal.ts";
import { type Choices, Visit } from "./visit.ts";
import { words } from "./words.ts";

export interface PlayOptions extends Partial<Omit<Choices, "tries">>, Partial<Settings> {
  tries?: string;
  data: string;
  url?: URL;
  daily?: boolean;
  computer?: Level;
  secret?: string;
}

/** What the flags and the link ask for. It is settled before anything is shown or started. */
export interface Setup {
  choices: Choices;
  /** The first game's tries, where a link fixes them. */
  tries?: number;
  /** What can be typed besides a guess. */
  commands: string;
  /** Flags that would do nothing here, and so are refused: "--secret" + "is only for a duel". */
  unused: { flags: (keyof PlayOptions)[]; reason: string };
  play(terminal: Terminal, client: Client): Promise<void>;
}

type Preparer = (options: PlayOptions, path: string[], client: Client) => Setup | Promise<Setup>;

const ANY_DUEL: Pick<Setup, "commands" | "unused"> = {
  commands: DUEL_COMMANDS,
  unused: { flags: ["hard", "practice", "daily"], reason: "cannot be used with a duel" },
};

/** By the screen that a link names. Any other link is to an ordinary game. */
const PREPARERS = new Map<string | undefined, Preparer>([
  ["daily", (options, [, mode]) => dailySetup(choicesOf(options, mode))],
  ["challenge", challengeSetup],
  ["duel", duelSetup],
  ["computer", computerSetup],
  ["room", refuseRoom],
  ["join", refuseRoom],
]);

export async function prepare(options: PlayOptions, client: Client): Promise<Setup> {
  const path = options.computer ? ["computer"] : pathOf(options.url);
  const setup = await (PREPARERS.get(path[0]) ?? ordinarySetup)(options, path, client);
  const given = setup.unused.flags.find((flag) => options[flag] !== undefined);
  if (given) throw new Failure(`--${given} ${setup.unused.reason}.`);
  return setup;
}

/** A link such as `#/4x1-9/9` carries the rules and the tries. */
function ordinarySetup(options: PlayOptions, [screen = "", detail = ""]: string[]): Setup {
  const isGame = isPreset(screen) || /^\d/.test(screen);
  const tries = isGame && !options.mode && /^\d/.test(detail) ? detail : undefined;
  const choices = choicesOf({ tries, ...options }, isGame ? screen : undefined);
  return options.daily ? dailySetup(choices) : visitSetup(choices);
}

function dailySetup(choices: Choices): Setup {
  const { mode, name } = choices;
  if (!isPreset(mode)) throw new Failure(`Only these have a daily puzzle: ${MODES.join(", ")}.`);
  const opener = { mode, name, daily: localDate(new Date()) };
  return { ...visitSetup(choices, opener), tries: rulesOf(mode).tries };
}

async function challengeSetup(
  options: PlayOptions,
  [, id]: string[],
  client: Client,
): Promise<Setup> {
  if (!id) return ordinarySetup(options, []);
  const { mode, tries } = await client.getChallenge(id);
  const choices = choicesOf({ ...options, mode });
  return {
    ...visitSetup(choices, { challenge: id, name: choices.name }),
    tries,
    unused: { flags: ["secret", "daily"], reason: "cannot be used with a challenge" },
  };
}

/** A link without an id opens a new duel. */
async function duelSetup(options: PlayOptions, [, id]: string[], client: Client): Promise<Setup> {
  const linked = id ? await client.getDuel(id, { peek: true }) : undefined;
  if (linked && !linked.you && linked.status !== "open") {
    throw new Refusal("duel-full", { cancelled: linked.status === "cancelled" });
  }
  const choices = choicesOf({ ...options, mode: linked?.mode ?? options.mode });
  const tries = linked?.tries ?? choices.tries;
  const { secret, url } = options;
  const duel = { ...choices, tries, linked, secret, origin: `${url?.origin}` };
  return {
    choices,
    tries,
    ...ANY_DUEL,
    play: (terminal, client) => new FriendlyDuel(terminal, client, duel).play(),
  };
}

function computerSetup(options: PlayOptions): Setup {
  const { data, secret, computer: level = "rookie" } = options;
  const choices = choicesOf(options);
  const duel = { mode: choices.mode, tries: choices.tries, level, secret, data };
  return { choices, ...ANY_DUEL, play: (terminal) => playComputer(terminal, duel) };
}

function refuseRoom(): never {
  throw new Failure("A class room is played on the page. Open that link in a browser.");
}

function visitSetup(choices: Choices, opener?: StartRequest): Setup {
  return {
    choices,
    commands: words.commands,
    unused: { flags: ["secret"], reason: "is only for a duel" },
    play: (terminal, client) => new Visit(terminal, client, choices).play(opener),
  };
}

/** Refuses a bad flag at once. Left to the server, that would wait for a resumed game to end. */
function choicesOf(options: PlayOptions, linkedMode?: string): Choices {
  const { name, tries, hard, practice } = options;
  const rules = rulesOf(options.mode ?? (linkedMode || "baseball"));
  return {
    mode: rules.mode,
    name: name && parseName(name),
    tries: tries === undefined ? undefined : parseTries(rules, tries),
    hard,
    practice,
  };
}
