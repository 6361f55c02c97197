import "../styles/screens.css";
import type { JSX } from "preact";
import { exportPlayer } from "../../client/export.ts";
import type { GameView } from "../../game/api/games.ts";
import { saved } from "../state/saved.ts";
import { wholeApi } from "../state/whole-api.ts";
import { Confirm } from "../ui/confirm.tsx";
import { download, downloadCsv } from "../ui/download.ts";
import { Problem, useTask } from "../ui/task.tsx";
import { forgetPlayer } from "./switching.ts";
import { nameOfPlayer, words } from "./words.ts";

const COLUMNS = [
  "id",
  "startedAt",
  "mode",
  "status",
  "tries",
  "secret",
  "points",
  "hard",
  "daily",
] as const;

export function YourData(): JSX.Element {
  const task = useTask();
  const { player } = saved.value;
  const name = nameOfPlayer(player);
  return (
    <section class="card" aria-label={words.yourData}>
      <h2>{words.yourData}</h2>
      <p class="quiet">{words.exportHelp}</p>
      <div class="row even" aria-busy={task.busy}>
        <button type="button" onClick={() => task.run(exportJson)}>
          {words.exportAs("JSON")}
        </button>
        {player.key && (
          <button type="button" onClick={() => task.run(exportCsv)}>
            {words.exportAs("CSV")}
          </button>
        )}
      </div>
      <Problem of={task} />
      {player.key && (
        <Confirm
          action={words.removeFromDevice}
          warning={words.removeWarning(name)}
          onConfirm={forgetPlayer}
        />
      )}
      <Confirm action={words.deleteData} warning={words.deleteWarning(name)} onConfirm={erase} />
    </section>
  );
}

async function erase(): Promise<void> {
  const { key } = saved.value.player;
  if (key) await wholeApi().deletePlayer();
  // Another tab may have switched players meanwhile, and that one is not to be forgotten.
  if (saved.value.player.key === key) forgetPlayer();
}

async function exportJson(): Promise<void> {
  const { key, ...onThisDevice } = saved.value.player;
  const data = { ...(key && (await exportPlayer(wholeApi()))), onThisDevice };
  download("numbaseball.json", "application/json", JSON.stringify(data, null, 2));
}

async function exportCsv(): Promise<void> {
  const { games, open, practice, parts } = await exportPlayer(wholeApi());
  const shared = parts.flatMap(({ detail }) => (detail as { games?: GameView[] }).games ?? []);
  const rows = [...open, ...games, ...practice, ...shared].map((game) => [
    ...COLUMNS.map((column) => game[column]),
    game.guesses.map(({ guess }) => guess).join(" "),
    game.kind,
  ]);
  downloadCsv("numbaseball.csv", [[...COLUMNS, "guesses", "kind"], ...rows]);
}
