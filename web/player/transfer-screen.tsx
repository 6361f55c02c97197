import "../styles/screens.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Client } from "../../client/client.ts";
import { fold } from "../../game/input.ts";
import { isRefusal, Refusal } from "../../game/refusal.ts";
import { MODES } from "../../game/rules/modes.ts";
import { words as resultWords } from "../play/ending.ts";
import { go, type ScreenProps } from "../state/router.ts";
import { type KnownPlayer, saved } from "../state/saved.ts";
import { Field } from "../ui/field.tsx";
import { Figures } from "../ui/figures.tsx";
import { Form } from "../ui/form.tsx";
import { useTask } from "../ui/task.tsx";
import { Title } from "../ui/title.tsx";
import { shared } from "../ui/words.ts";
import { switchTo } from "./switching.ts";
import { nameOfPlayer, words } from "./words.ts";

interface Arrival {
  player: KnownPlayer;
  played: number;
}

/**
 * The other end of "Play on another device". An installed iOS app cannot open a link, so one can be
 * pasted too. It always asks, and keeps whoever was here.
 */
export default function TransferScreen({ args: [linked] }: ScreenProps): JSX.Element {
  const [arrival, setArrival] = useState<Arrival>();
  const task = useTask();
  const { player } = saved.value;

  async function open(link: string): Promise<void> {
    keepForReload(link);
    setArrival(await lookUp(link));
  }

  function answer(accepted?: KnownPlayer): void {
    keepForReload(undefined);
    if (accepted) switchTo(accepted);
    go(accepted ? "stats" : "");
  }

  useLayoutEffect(() => {
    const link = linked || history.state?.link;
    if (link) task.run(() => open(link));
  }, []);

  return (
    <div class="stack single">
      <Title>{words.bringPlayer}</Title>
      {arrival ? (
        <div class="card">
          <h2>{words.transferQuestion(nameOfPlayer(arrival.player))}</h2>
          <Figures of={[[resultWords.played, arrival.played]]} />
          {player.key && player.key !== arrival.player.key && (
            <p>{words.transferKeeps(nameOfPlayer(player))}</p>
          )}
          <div class="row even">
            <button type="button" class="primary" onClick={() => answer(arrival.player)}>
              {shared.yes}
            </button>
            <button type="button" onClick={() => answer()}>
              {shared.no}
            </button>
          </div>
        </div>
      ) : (
        <Form task={task} action={words.openLink} onSubmit={({ link = "" }) => open(link)}>
          <Field label={words.pasteLink} name="link" inputMode="url" autocapitalize="off" />
        </Form>
      )}
    </div>
  );
}

/** The key must not stay in the address bar, so until the answer it waits in the tab's history. */
function keepForReload(link: string | undefined): void {
  history.replaceState({ link }, "", "#/transfer");
}

async function lookUp(link: string): Promise<Arrival> {
  const key = fold(link)
    .toLowerCase()
    .match(/(?:^|transfer\/)([0-9a-f]{32})/)?.[1];
  if (!key) throw new Refusal("bad-transfer", {});
  const stats = await new Client({ key }).getStats().catch((error) => {
    // The fault is the link's, not that of this browser's own key.
    throw isRefusal(error, "unknown-key") ? new Refusal("bad-transfer", {}) : error;
  });
  const tallies = [...MODES.map((mode) => stats[mode]), ...Object.values(stats.variants)];
  const known = [saved.value.player, ...saved.value.others].find((other) => other.key === key);
  return {
    player: { ...known, key, name: stats.name ?? "" },
    played: tallies.reduce((sum, { played }) => sum + played, 0),
  };
}
