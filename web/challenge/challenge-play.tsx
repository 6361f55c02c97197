import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ChallengeRole, ChallengeView } from "../../game/api/rooms.ts";
import { describe } from "../../game/messages/describe.ts";
import { wake } from "../state/api.ts";
import { t } from "../state/language.ts";
import { nameToSend } from "../state/players.ts";
import { go } from "../state/router.ts";
import { saved } from "../state/saved.ts";
import { useVoice } from "../state/speech.ts";
import { wholeApi } from "../state/whole-api.ts";
import { SharedGame } from "../together/shared-game.tsx";
import { usePoll } from "../together/use-poll.ts";
import { Form, NameField } from "../ui/form.tsx";
import { useTask } from "../ui/task.tsx";
import { shared } from "../ui/words.ts";
import { ChallengeTable, ClosedNotice } from "./challenge-table.tsx";
import { words } from "./words.ts";

const POLL_MS = 10_000;

interface ChallengePlayProps {
  first: ChallengeView;
  role?: ChallengeRole;
}

/** A player's view: their own game, then the table. */
export function ChallengePlay({ first, role }: ChallengePlayProps): JSX.Element {
  const [table, setTable] = useState(first);
  const [game, setGame] = useState(role?.game);
  const [entry, setEntry] = useState(role?.game && role.entry);
  const task = useTask();
  const { id, mode, tries, name, closed } = table;
  const trouble = usePoll(table, POLL_MS, (client) => client.getChallenge(id), setTable);
  const canEnter = !game && !closed && !role?.choseSecret;
  useEffect(() => void (canEnter && wake("start", "guess")), []);
  useVoice({ newGame: canEnter ? () => task.run(enter) : undefined });
  if (trouble === "gone") return <p class="card notice">{shared.trouble.gone}</p>;

  /** Entering again gives an entry that has no name the player's. */
  async function enter(): Promise<void> {
    setGame(await wholeApi().startGame({ challenge: id, name: nameToSend() }));
    const { entry } = await wholeApi().getChallengeRole(id);
    // The edge keeps the table for a moment, so the row is put in here and not fetched.
    const row = {
      id: entry,
      name: saved.value.player.name,
      status: "playing",
      triesUsed: 0,
    } as const;
    setTable((now) => ({
      ...now,
      players: [...now.players.filter(({ id }) => id !== entry), row],
    }));
    setEntry(entry);
  }

  const setup = (
    <Form task={task} action={t.startGame} onSubmit={enter}>
      <p>{words.challengedBy(role?.maker ? undefined : name, describe(t, mode).name)}</p>
      <NameField />
    </Form>
  );
  function challengeBack(): void {
    saved.update(() => ({ rules: { mode, tries } }));
    go("challenge");
  }
  const next = !role?.maker && (
    <button type="button" class="primary" onClick={challengeBack}>
      {words.challengeBack}
    </button>
  );
  const canGuess = game ? game.status === "playing" : canEnter;
  const isNameless = table.players.some((row) => row.id === entry && !row.name);
  const own = game && entry ? { id: entry, game } : undefined;
  return (
    <div class="stack">
      {!game && <ClosedNotice of={table} />}
      {(game || canEnter) && <SharedGame game={game} setGame={setGame} setup={setup} next={next} />}
      {isNameless && !canGuess && (
        <Form task={task} action={words.addName} onSubmit={enter}>
          <NameField />
        </Form>
      )}
      {game && <ClosedNotice of={table} />}
      <ChallengeTable table={table} trouble={trouble} own={own} hidesNames={canGuess} />
    </div>
  );
}
