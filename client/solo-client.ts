import type { GameView, GuessRequest, StartRequest, Stats } from "../game/api/games.ts";
import type { DeviceRequest, DeviceView, PlayerView } from "../game/api/players.ts";
import { send, withRetries } from "./transport.ts";

export interface ClientOptions {
  /** The deployment's address. On its own page, leave it out. */
  url?: string;
  /** A returning player's key. Without one, the first game makes a player. */
  key?: string;
  /** Called with a new player's key, to be kept. */
  onKey?(key: string): void;
  /** Called with the statistics in any reply, which hold the player's name as it is now. */
  onStats?(stats: Stats): void;
  /** How often a request is tried while the server is busy or out of reach. 6 by default. */
  attempts?: number;
  /** Stands in for the key until one arrives: clients that share it become one player. */
  seed?: string;
  fetch?: typeof fetch;
}

/** A guess always carries its turn here, which is what makes it safe to send again. */
export type Move = Required<GuessRequest>;

/** The part of the API that it takes to play alone. The page starts with no more than this. */
export class SoloClient {
  key: string | undefined;
  /** Stands in for the key until one arrives, so that a resend is the same new player. */
  private seed: string | undefined;

  constructor(private readonly options: ClientOptions = {}) {
    this.key = options.key;
    this.seed = options.seed;
  }

  /** A start that carries a guess gets a `nonce`, so that it is safe to send again. */
  startGame(request: StartRequest): Promise<GameView> {
    const nonce = request.guess === undefined ? undefined : randomText();
    return this.call("POST", ["games"], { nonce, ...request });
  }

  guess(id: string, move: Move): Promise<GameView> {
    return this.call("POST", ["games", id, "guesses"], move);
  }

  giveUp(id: string): Promise<GameView> {
    return this.call("POST", ["games", id, "give-up"]);
  }

  getGame(id: string): Promise<GameView> {
    return this.call("GET", ["games", id]);
  }

  getPlayer(): Promise<PlayerView> {
    return this.call("GET", ["player"]);
  }

  syncDevice(request: DeviceRequest): Promise<DeviceView> {
    return this.call("POST", ["device"], request);
  }

  /** Starts a function ahead of need. Never retried: that would only crowd a busy server. */
  async wake(name: "start" | "guess" | "stats" | "challenge" | "duel"): Promise<void> {
    await this.call("GET", ["wake", name], undefined, 1).catch(() => undefined);
  }

  protected async call<T>(
    method: string,
    path: string[] | string,
    body?: object,
    attempts = this.options.attempts ?? 6,
  ): Promise<T> {
    const { url = "", onKey, onStats, fetch = globalThis.fetch } = this.options;
    const target = typeof path === "string" ? path : path.map(encodeURIComponent).join("/");
    this.seed ??= randomText();
    const headers = {
      ...(this.key ? { authorization: `Bearer ${this.key}` } : { "player-seed": this.seed }),
      ...(body && { "content-type": "application/json" }),
    };
    const reply = await withRetries(attempts, () =>
      send<T & { playerKey?: string; stats?: Stats }>({
        fetch,
        url: `${url && new URL(url).origin}/api/${target}`,
        init: { method, headers, body: body && JSON.stringify(body) },
        // Deleting a long history, or grading a large class, can take the gateway's whole limit.
        timeoutMs: method === "DELETE" || target.endsWith("/report") ? 35_000 : 10_000,
      }),
    );
    if (reply?.playerKey) {
      this.key = reply.playerKey;
      this.seed = undefined;
      onKey?.(reply.playerKey);
    }
    if (reply?.stats) onStats?.(reply.stats);
    return reply;
  }
}

/** `randomUUID` is missing on a page that is served over plain HTTP. */
export function randomText(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(6)), (part) =>
    part.toString(16).padStart(8, "0"),
  ).join("");
}
