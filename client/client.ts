import type { DuelList, DuelView, SeatRequest } from "../game/api/duels.ts";
import type { History, InviteRequest, Stats } from "../game/api/games.ts";
import type { Parts } from "../game/api/players.ts";
import type {
  ChallengeRequest,
  ChallengeRole,
  ChallengeView,
  ClassView,
  CodeView,
  JoinRequest,
  MadeList,
  PupilRequest,
  Report,
  RoomRequest,
  RoomRole,
  RoomSettings,
  RoomView,
  RoundRequest,
  SeatCode,
} from "../game/api/rooms.ts";
import { isRefusal, type ProblemCode } from "../game/refusal.ts";
import { type Move, SoloClient } from "./solo-client.ts";

export { type ClientOptions, type Move, randomText } from "./solo-client.ts";

/**
 * The API, typed. A method resolves to the reply, or rejects with a Refusal.
 *
 * @example
 * const client = new Client({ url: "http://127.0.0.1:3000" });
 * const game = await client.startGame({ mode: "baseball" });
 * await client.guess(game.id, { guess: "935", turn: 1 });
 */
export class Client extends SoloClient {
  listGames({
    cursor = "",
    limit = 20,
  }: {
    cursor?: string;
    limit?: number;
  } = {}): Promise<History> {
    return this.call("GET", `games?${new URLSearchParams({ cursor, limit: String(limit) })}`);
  }

  getStats(): Promise<Stats> {
    return this.call("GET", ["stats"]);
  }

  renamePlayer(request: { name: string }): Promise<void> {
    return this.call("POST", ["player"], request);
  }

  listPractice({ cursor = "" } = {}): Promise<History> {
    return this.call("GET", `player/practice?${new URLSearchParams({ cursor })}`);
  }

  listParts({ cursor = "" } = {}): Promise<Parts> {
    return this.call("GET", `player/parts?${new URLSearchParams({ cursor })}`);
  }

  async deletePlayer(): Promise<void> {
    await this.remove(["player"], "unknown-key");
    this.key = undefined;
  }

  createChallenge(request: ChallengeRequest): Promise<ChallengeView> {
    return this.call("POST", ["challenges"], request);
  }

  getChallenge(id: string): Promise<ChallengeView> {
    return this.call("GET", ["challenges", id]);
  }

  getChallengeRole(id: string): Promise<ChallengeRole> {
    return this.call("GET", ["challenges", id, "me"]);
  }

  closeChallenge(id: string): Promise<ChallengeView> {
    return this.call("POST", ["challenges", id, "close"]);
  }

  removeEntry(id: string, entry: string): Promise<ChallengeView> {
    return this.call("DELETE", ["challenges", id, "players", entry]);
  }

  restoreEntry(id: string, entry: string): Promise<ChallengeView> {
    return this.call("POST", ["challenges", id, "players", entry, "restore"]);
  }

  getChallengeReport(id: string): Promise<Report> {
    return this.call("GET", ["challenges", id, "report"]);
  }

  listChallenges(): Promise<MadeList> {
    return this.call("GET", ["challenges"]);
  }

  deleteChallenge(id: string): Promise<void> {
    return this.remove(["challenges", id], "not-found");
  }

  createRoom(request: RoomRequest = {}): Promise<ClassView> {
    return this.call("POST", ["rooms"], request);
  }

  listRooms(): Promise<MadeList> {
    return this.call("GET", ["rooms"]);
  }

  getCode(query: { code: string }): Promise<CodeView> {
    return this.call("GET", `join?${new URLSearchParams(query)}`);
  }

  joinRoom(request: JoinRequest): Promise<RoomRole> {
    return this.call("POST", ["rooms", "join"], request);
  }

  getRoom(id: string): Promise<RoomView> {
    return this.call("GET", ["rooms", id]);
  }

  getRoomRole(id: string): Promise<RoomRole> {
    return this.call("GET", ["rooms", id, "me"]);
  }

  getClass(id: string): Promise<ClassView> {
    return this.call("GET", ["rooms", id, "class"]);
  }

  changeRoom(id: string, settings: RoomSettings): Promise<ClassView> {
    return this.call("POST", ["rooms", id, "settings"], settings);
  }

  /** A round always carries its number here, which is what makes it safe to send again. */
  startRound(id: string, request: RoundRequest & { number: number }): Promise<ClassView> {
    return this.call("POST", ["rooms", id, "rounds"], request);
  }

  endRound(id: string, number: number): Promise<ClassView> {
    return this.call("POST", ["rooms", id, "rounds", String(number), "end"]);
  }

  changePupil(id: string, pupil: string, request: PupilRequest): Promise<ClassView> {
    return this.call("POST", ["rooms", id, "pupils", pupil], request);
  }

  createSeatCode(id: string, pupil: string): Promise<SeatCode> {
    return this.call("POST", ["rooms", id, "pupils", pupil, "code"]);
  }

  getRoomReport(id: string): Promise<Report> {
    return this.call("GET", ["rooms", id, "report"]);
  }

  deleteRoom(id: string): Promise<void> {
    return this.remove(["rooms", id], "not-found");
  }

  createDuel(request: InviteRequest): Promise<DuelView> {
    return this.call("POST", ["duels"], request);
  }

  listDuels(): Promise<DuelList> {
    return this.call("GET", ["duels"]);
  }

  /** On the caller's turn this starts their two minutes, unless it is a `peek`. */
  getDuel(id: string, { peek = false } = {}): Promise<DuelView> {
    return this.call("GET", `duels/${encodeURIComponent(id)}${peek ? "?peek=true" : ""}`);
  }

  joinDuel(id: string, request: SeatRequest = {}): Promise<DuelView> {
    return this.call("POST", ["duels", id, "join"], request);
  }

  guessInDuel(id: string, move: Move): Promise<DuelView> {
    return this.call("POST", ["duels", id, "guesses"], move);
  }

  leaveDuel(id: string): Promise<DuelView> {
    return this.call("POST", ["duels", id, "leave"]);
  }

  cancelDuel(id: string): Promise<DuelView> {
    return this.call("POST", ["duels", id, "cancel"]);
  }

  claimDuel(id: string): Promise<DuelView> {
    return this.call("POST", ["duels", id, "claim"]);
  }

  rematch(id: string, request: SeatRequest = {}): Promise<DuelView> {
    return this.call("POST", ["duels", id, "rematch"], request);
  }

  /** Declines the rival's offer, or withdraws one's own. */
  declineRematch(id: string): Promise<DuelView> {
    return this.call("DELETE", ["duels", id, "rematch"]);
  }

  /** What is `gone` already, perhaps by an attempt whose reply was lost, counts as deleted. */
  private async remove(path: string[], gone: ProblemCode): Promise<void> {
    await this.call("DELETE", path).catch((error) => {
      if (!isRefusal(error, gone)) throw error;
    });
  }
}
