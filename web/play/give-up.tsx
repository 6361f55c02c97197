import "./give-up.css";
import type { JSX } from "preact";
import type { CurrentGame } from "../../client/current-game.ts";
import { Confirm } from "../ui/confirm.tsx";
import { words } from "./ending.ts";

export default function GiveUp({ current }: { current: CurrentGame }): JSX.Element {
  return (
    <Confirm
      action={words.giveUp}
      warning={words.countsAsLoss}
      command="newGame"
      onConfirm={() => current.giveUp()}
    />
  );
}
