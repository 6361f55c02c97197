import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { withResult } from "../../client/visit-results.ts";
import type { GameView } from "../../game/api/games.ts";
import { visit } from "../state/visit.ts";
import { endingOf } from "./ending.ts";
import { Result } from "./result.tsx";

interface GameOverProps {
  game: GameView;
  /** The way on. */
  children?: ComponentChildren;
}

export default function GameOver({ game, children }: GameOverProps): JSX.Element {
  useLayoutEffect(() => visit.update((results) => withResult(results, game)), [game.id]);
  return (
    <Result game={game} {...endingOf(game)}>
      {children}
    </Result>
  );
}
