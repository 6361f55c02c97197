import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "../../client/client.ts";
import { clockWords, closingWords, pollInterval, turnWords } from "../../client/duels.ts";
import { hasMovedOn, nextMove } from "../../client/moves.ts";
import { pollDelay } from "../../client/polling.ts";
import { isTransient } from "../../client/transport.ts";
import type { DuelView, SeatRequest } from "../../game/api/duels.ts";
import { describe } from "../../game/messages/describe.ts";
import { duelWords } from "../../game/messages/en/duel.ts";
import { en } from "../../game/messages/en/game.ts";
import { sharedWords } from "../../game/messages/en/shared.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Code, Mode } from "../../game/rules/rules.ts";
import { ownGame } from "../../game/together/duel.ts";
import {
  answeredAside,
  closingPrompt,
  guessPrompt,
  newTurns,
  parseSecret,
  secretPrompt,
  wantsRematch,
} from "./duel-prompts.ts";
import { Departure, type Terminal } from "./terminal.ts";
import { means } from "./words.ts";

export interface FriendOptions {
  mode: Mode;
  tries?: number;
  /** The server's address, for the links that are shown. */
  origin: string;
  /** The duel that the link names. Without one, a new duel is opened. */
  linked?: DuelView;
  name?: string;
  secret?: string;
}

/** A duel with a friend, and its rematches. The server is watched even while a prompt is up. */
export class FriendlyDuel {
  private duel!: DuelView;
  /** The latest `statusLines`, so that only what changes is said again. */
  private told: string[] = [];

  constructor(
    private readonly terminal: Terminal,
    private readonly client: Client,
    private readonly options: FriendOptions,
  ) {}

  async play(): Promise<void> {
    this.show(await this.sitDown());
    try {
      while (this.duel.status !== "cancelled")
        await this.step().catch((error) => this.recover(error));
    } catch (error) {
      if (error instanceof Departure) await this.depart();
      throw error;
    }
  }

  private async sitDown(): Promise<DuelView> {
    const { client, terminal } = this;
    const { linked, mode, tries, secret } = this.options;
    if (!linked) return client.createDuel({ mode, tries, ...(await this.seatRequest(secret)) });
    if (linked.you && !secret) return client.getDuel(linked.id);
    if (!linked.you) terminal.say(duelWords.invitedBy(linked.rival?.name, describe(en, mode).name));
    return client.joinDuel(linked.id, await this.seatRequest(secret));
  }

  /** Piped input holds only guesses, so the secret is asked for only at a terminal. */
  private async seatRequest(given?: string): Promise<SeatRequest> {
    const { mode, name } = this.options;
    const parse = (answer: string): Code | undefined => parseSecret(mode, answer);
    if (given || !this.terminal.isInteractive) return { name, secret: given };
    return { name, secret: await this.terminal.askFor(secretPrompt(mode), parse) };
  }

  /** Waits for an answer or for news, whichever comes first, and acts on it. */
  private async step(): Promise<void> {
    const { terminal, client, duel } = this;
    // Piped input is not read during the rival's turn, so it could never say “claim”.
    if (duel.claimable && !terminal.isInteractive)
      return this.show(await client.claimDuel(duel.id));
    const question = this.question();
    const settled = new AbortController();
    const { signal } = settled;
    const first = await Promise.race([
      ...(question ? [terminal.ask(question, signal)] : []),
      this.news(signal),
    ]).finally(() => settled.abort());
    if (typeof first === "string") return this.show(await this.act(first));
    if (question) terminal.say("");
    this.show(first);
  }

  private question(): string | undefined {
    const { status, claimable, rematch } = this.duel;
    if (status === "your-turn") return guessPrompt(this.duel);
    if (rematch && rematch.status !== "offered") return closingPrompt(this.duel);
    if (!this.terminal.isInteractive) return undefined;
    return claimable ? "Type “claim” to take the win, or wait:" : ">";
  }

  private async act(answer: string): Promise<DuelView> {
    const { client, duel } = this;
    const { id, status, rematch } = duel;
    if (rematch) return wantsRematch(this.terminal, duel, answer) ? this.offerRematch() : duel;
    if (answeredAside(this.terminal, answer)) return duel;
    if (means(answer, "claim")) return client.claimDuel(id);
    if (means(answer, "leave"))
      return status === "waiting" ? client.cancelDuel(id) : client.leaveDuel(id);
    return client.guessInDuel(id, nextMove(ownGame(duel), answer));
  }

  private async offerRematch(): Promise<DuelView> {
    const { client, duel } = this;
    if (duel.rematch?.status === "gone") throw new Refusal("rival-gone", {});
    if (duel.rematch?.status === "accepted") return client.getDuel(duel.rematch.id);
    const next = await client.rematch(duel.id, await this.seatRequest());
    if (next.status !== "waiting") return next;
    return { ...duel, rematch: { status: "offered", id: next.id } };
  }

  /** Polls until there is something new to say. */
  private async news(signal: AbortSignal): Promise<DuelView> {
    const { client, terminal, duel } = this;
    const interval = pollInterval(duel);
    const since = Date.now();
    let isReconnecting = false;
    while (interval) {
      await sleep(pollDelay(interval, Date.now() - since), undefined, { signal });
      try {
        const fresh = await client.getDuel(duel.id);
        if (duel.rematch?.status === "offered" && fresh.rematch?.status === "accepted") {
          return await client.getDuel(fresh.rematch.id);
        }
        const hasChanged = String(this.statusLines(fresh)) !== String(this.told);
        if (hasChanged || isReconnecting || newTurns(fresh, duel).length > 0) return fresh;
      } catch (error) {
        if (!isTransient(error) || !terminal.isInteractive) throw error;
        if (!isReconnecting && !signal.aborted) terminal.say(sharedWords.trouble.reconnecting);
        isReconnecting = true;
      }
    }
    // Nothing more can happen on the server, so only an answer can end the wait.
    return new Promise(() => {});
  }

  private show(duel: DuelView): void {
    const { terminal } = this;
    const before = this.duel?.id === duel.id ? this.duel : undefined;
    if (duel.rival && !before?.rival) {
      terminal.say(duelWords.theirGuesses(duel.rival.name, duel.you?.secret));
    }
    const turns = newTurns(duel, before);
    for (const line of turns) terminal.stress(line);
    const lines = this.statusLines(duel);
    const isFresh = !before || turns.length > 0;
    terminal.say(...lines.filter((line) => isFresh || !this.told.includes(line)));
    [this.duel, this.told] = [duel, lines];
  }

  private statusLines(duel: DuelView): string[] {
    const { status, clock, rival, rematch } = duel;
    if (status === "waiting")
      return [duelWords.linkNote, this.link(duel), duelWords.waitingForRival];
    if (status === "cancelled") return [duelWords.taken.cancelled];
    const lines = [
      closingWords(duelWords, duel) ?? turnWords(duelWords, duel),
      clock && clockWords(duelWords, duel, clock.secondsLeft),
      rematch && duelWords.rematchNews[rematch.status](rival?.name),
    ];
    return lines.filter((line): line is string => Boolean(line));
  }

  /** A refused move costs nothing, so the player is told why and asked again. */
  private async recover(error: unknown): Promise<void> {
    this.terminal.sayOrThrow(error);
    if (hasMovedOn(error)) this.show(await this.client.getDuel(this.duel.id));
  }

  /** Ends any offer of a rematch, so that the rival does not wait for a terminal that has stopped. */
  private async depart(): Promise<void> {
    const { id, rematch } = this.duel;
    const link = this.link(this.duel);
    if (rematch) await this.client.declineRematch(id).catch(() => undefined);
    else this.terminal.say(`The duel is still on. To come back: play --url ${link}`);
  }

  private link({ id }: DuelView): string {
    return `${this.options.origin}/#/duel/${id}`;
  }
}
