import { once } from "node:events";
import { createInterface, type Interface } from "node:readline";
import { styleText } from "node:util";
import { isTransient } from "../../client/transport.ts";
import { isRefusal, Refusal } from "../../game/refusal.ts";
import { plain } from "../shell.ts";

/** The player has left: by saying so, or because the input has ended. */
export class Departure extends Error {}

/** Lines in and out. All output passes through here, so no control character is ever printed. */
export class Terminal {
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string>;
  private nextLine?: Promise<IteratorResult<string>>;

  constructor(
    private readonly input: NodeJS.ReadStream,
    private readonly output: NodeJS.WriteStream,
  ) {
    this.reader = createInterface({
      input,
      output,
      terminal: Boolean(input.isTTY && output.isTTY),
    });
    // Unlike question(), the iterator keeps the lines that arrive before they are asked for.
    this.lines = this.reader[Symbol.asyncIterator]();
    // While readline has the keyboard, Ctrl-C raises no signal by itself.
    this.reader.on("SIGINT", () => process.emit("SIGINT"));
  }

  /** Whether a person is typing, not a pipe or a file. */
  get isInteractive(): boolean {
    return this.input.isTTY;
  }

  say(...lines: string[]): void {
    for (const line of lines) this.output.write(`${plain(line)}\n`);
  }

  stress(line: string): void {
    this.output.write(`${styleText("bold", plain(line), { stream: this.output })}\n`);
  }

  /** If `signal` aborts, this rejects, and what has been typed so far goes to the next question. */
  async ask(question: string, signal?: AbortSignal): Promise<string> {
    const prompt = `${plain(question)} `;
    this.reader.setPrompt(prompt);
    this.output.write(prompt + this.reader.line);
    this.nextLine ??= this.lines.next();
    if (signal) await Promise.race([this.nextLine, once(signal, "abort")]);
    signal?.throwIfAborted();
    const { done, value = "" } = await this.nextLine;
    this.nextLine = undefined;
    // Nobody pressed Enter, so the answer is echoed to end the prompt's line.
    if (done || !this.isInteractive) this.say(value);
    if (done) throw new Departure();
    return value.trim();
  }

  /** Asks until `parse` accepts the answer, and says what was wrong with each other one. */
  async askFor<T>(question: string, parse: (answer: string) => T): Promise<T> {
    for (;;) {
      try {
        return parse(await this.ask(question));
      } catch (error) {
        this.sayOrThrow(error);
      }
    }
  }

  /** Says why an answer was refused, if the player can simply give another. Otherwise throws. */
  sayOrThrow(error: unknown): void {
    const isGone = isRefusal(error, "unknown-key") || isRefusal(error, "not-found");
    // When a request fails, a person can send the guess again. A pipe would go on to its next line.
    const wouldSkip = isTransient(error) && !this.isInteractive;
    if (!(error instanceof Refusal) || isGone || wouldSkip) throw error;
    this.say(error.message);
  }

  close(): void {
    this.reader.close();
  }
}
