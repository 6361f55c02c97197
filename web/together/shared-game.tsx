import "../styles/screens.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameView } from "../../game/api/games.ts";
import { follow, useCatchUp } from "../play/games.ts";
import { Playing } from "../play/play.tsx";

interface SharedGameProps {
  game?: GameView;
  setGame?(game: GameView): void;
  /** How to enter the game. It is all that shows until there is one. */
  setup?: ComponentChildren;
  next?: ComponentChildren;
}

/** A game that its screen starts and holds, such as a challenge or a round. */
export function SharedGame({ game, setGame, setup, next }: SharedGameProps): JSX.Element {
  const current = useMemo(() => game && follow(game, game), [game?.id]);
  useLayoutEffect(() => game && current?.learn(game), [game]);
  useLayoutEffect(() => current?.game && setGame?.(current.game), [current?.game]);
  useCatchUp(async () => current?.isOver === false && current.refresh(), false);
  if (!current) return <div class="stack single">{setup}</div>;
  return <Playing key={game?.id} current={current} next={next} />;
}
