import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../state/language.ts";
import { go, type ScreenProps, visits } from "../state/router.ts";
import { hasPlayed, NOBODY, saved } from "../state/saved.ts";
import LinkCard from "../ui/link-card.tsx";
import { Title } from "../ui/title.tsx";
import { switchTo } from "./switching.ts";
import { nameOfPlayer, words } from "./words.ts";
import { YourData } from "./your-data.tsx";

export default function PlayersScreen({ args }: ScreenProps): JSX.Element {
  const { player, others } = saved.value;
  const [showsLink, setShowsLink] = useState(args[0] === "link");

  /** Whoever was about to join a challenge or a class is taken back to it. */
  function startAsNewPlayer(): void {
    switchTo(NOBODY);
    if (visits > 1) history.back();
    else go("");
  }

  return (
    <>
      <Title>{t.players}</Title>
      <div class="columns">
        <div class="stack">
          <section class="card">
            <h2>{hasPlayed(player) ? words.playingAs(nameOfPlayer(player)) : words.noGames}</h2>
            <p>{words.playersHelp}</p>
            <button type="button" class="primary" onClick={startAsNewPlayer}>
              {words.newPlayer}
            </button>
            {others.map((other, index) => (
              <button type="button" key={other.key || index} onClick={() => switchTo(other)}>
                {words.switchTo(nameOfPlayer(other))}
              </button>
            ))}
          </section>
          <div class="card">
            {player.key && (
              <button
                type="button"
                aria-expanded={showsLink}
                onClick={() => setShowsLink(!showsLink)}
              >
                {words.anotherDevice}
              </button>
            )}
            <a class="button" href="#/transfer">
              {words.bringPlayer}
            </a>
          </div>
          {/* After the #, the key is never sent to a server. */}
          {player.key && showsLink && (
            <LinkCard path={`transfer/${player.key}`} note={words.transferNote} />
          )}
        </div>
        {hasPlayed(player) && <YourData />}
      </div>
    </>
  );
}
