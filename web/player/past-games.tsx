import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameView, History } from "../../game/api/games.ts";
import { describe } from "../../game/messages/describe.ts";
import { language, t } from "../state/language.ts";
import { wholeApi } from "../state/whole-api.ts";
import { Problem, useTask } from "../ui/task.tsx";
import { words } from "./words.ts";

export function PastGames({ first }: { first: History }): JSX.Element {
  const [{ games, cursor }, setHistory] = useState(first);
  const task = useTask();
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

  async function more(): Promise<void> {
    const page = await wholeApi().listGames({ cursor });
    setHistory({ games: [...games, ...page.games], cursor: page.cursor });
  }

  return (
    <section class="card" aria-label={words.pastGames}>
      <h2>{words.pastGames}</h2>
      <ol class="past-games">
        {games.map((game) => (
          <li key={game.id}>
            <a class="row" href={`#/review/${game.id}`}>
              <b translate={false}>{game.secret}</b>
              <span class="grow">
                {describe(t, game.mode).name}
                <small>
                  {[
                    when.format(new Date(game.startedAt)),
                    game.daily && t.daily,
                    game.hard && t.hardMode,
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </small>
              </span>
              <span class={`outcome ${game.status}`}>{outcomeOf(game)}</span>
            </a>
          </li>
        ))}
      </ol>
      {cursor && (
        <button type="button" aria-busy={task.busy} onClick={() => task.run(more)}>
          {words.showMore}
        </button>
      )}
      <Problem of={task} />
    </section>
  );
}

function outcomeOf({ status, forfeited, guesses, tries }: GameView): string {
  const loss = forfeited ? words.givenUp : words.lost;
  return `${status === "won" ? words.won : loss} ${guesses.length}/${tries}`;
}
