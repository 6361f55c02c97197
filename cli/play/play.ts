import { describe } from "../../game/messages/describe.ts";
import { en } from "../../game/messages/en/game.ts";
import { isRefusal } from "../../game/refusal.ts";
import { onStop } from "../shell.ts";
import { type Host, ownHost, remoteHost, signIn } from "./host.ts";
import { wrapped } from "./reports.ts";
import { type PlayOptions, prepare, type Setup } from "./setup.ts";
import { Departure, Terminal } from "./terminal.ts";
import { words } from "./words.ts";

export async function play(options: PlayOptions): Promise<void> {
  const { data, url } = options;
  const host = await (url ? remoteHost(data, url) : ownHost(data, options));
  const client = await signIn(host);
  const setup = await prepare(options, client);

  const terminal = new Terminal(process.stdin, process.stdout);
  onStop((status) => {
    terminal.say("");
    process.exit(status);
  });
  // Stops when nobody reads the output any more. Otherwise endless input would play on for ever.
  process.stdout.on("error", () => process.exit());

  welcome(terminal, host, setup);
  if (!client.key && host.keyFile.keys().length > 0) terminal.say(...words.freshStart, "");
  try {
    await setup.play(terminal, client).catch(async (error) => {
      if (!isRefusal(error, "unknown-key")) throw error;
      terminal.say(error.message, "");
      return setup.play(terminal, await signIn(host));
    });
  } catch (error) {
    if (!(error instanceof Departure)) throw error;
  } finally {
    terminal.close();
  }
  terminal.say(words.goodbye);
}

function welcome(terminal: Terminal, { settings }: Host, setup: Setup): void {
  const { choices, tries, commands } = setup;
  const { name, howTo } = describe(en, choices.mode, tries ?? choices.tries);
  const title = choices.mode === "higher-lower" ? settings.guessingTitle : name;
  terminal.stress(`${title} · ${en.by(settings.author)}`);
  terminal.say(...wrapped(howTo), commands, "");
}
