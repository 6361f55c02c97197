import type { ComponentChildren, JSX } from "preact";
import type { DuelView } from "../../game/api/duels.ts";
import { sideOf } from "../coach/finished.ts";
import { Result } from "../play/result.tsx";

interface DuelResultProps {
  duel: DuelView;
  message: string;
  children: ComponentChildren;
}

/** A win by walkover is cheered like any other, though the secret was never found. */
export default function DuelResult({ duel, message, children }: DuelResultProps): JSX.Element {
  const own = sideOf(duel);
  return (
    <Result game={duel.status === "won" ? { ...own, status: "won" } : own} message={message}>
      {children}
    </Result>
  );
}
