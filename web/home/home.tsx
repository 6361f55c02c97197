import "./home.css";
import type { JSX } from "preact";
import { Board } from "../play/board.tsx";
import { loadKnownGames, useCatchUp } from "../play/games.ts";
import { addressOf, lastRules, nameOfRules } from "../play/variants.ts";
import { byAuthor, t } from "../state/language.ts";
import { saved } from "../state/saved.ts";
import { lazy } from "../ui/lazy.tsx";
import { Title } from "../ui/title.tsx";

// Play ball! works without them, and someone who comes by a link may never see them.
const Tiles = lazy(() => import("./tiles.tsx"));

const EXAMPLE = [
  { guess: "865", strikes: 0, balls: 0 },
  { guess: "395", strikes: 0, balls: 2 },
  { guess: "935", strikes: 1, balls: 1 },
  { guess: "913", strikes: 3, balls: 0 },
];

export function Home(): JSX.Element {
  const { player } = saved.value;
  const last = lastRules();
  useCatchUp(async () => player.key && loadKnownGames());
  return (
    <div class="home">
      <section class="hero">
        <div>
          <p>{byAuthor()}</p>
          <Title>{t.headline}</Title>
          <p>{t.tagline}</p>
        </div>
        <div aria-hidden="true">
          <Board position={{ mode: "baseball", tries: 4, guesses: EXAMPLE }} />
        </div>
        <a class="button primary" href={`#/${addressOf(last)}`}>
          {t.playNow} <small>{nameOfRules(last)}</small>
        </a>
      </section>
      <Tiles />
    </div>
  );
}
