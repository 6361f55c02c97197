import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { isPreset } from "../game/rules/modes.ts";
import { Header } from "./header.tsx";
import { Home } from "./home/home.tsx";
import { GameScreen } from "./play/game-screen.tsx";
import { ServerNotice } from "./play/server-notice.tsx";
import { lastRules } from "./play/variants.ts";
import { onChange } from "./state/changes.ts";
import { troubledVisit } from "./state/connection.ts";
import { riskToPlayer, switches } from "./state/players.ts";
import { path, type ScreenProps, visits } from "./state/router.ts";
import { lazy } from "./ui/lazy.tsx";

/** By the first part of the address. Each is fetched when it is first opened. */
const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ["stats", lazy(() => import("./player/stats-screen.tsx"))],
  ["players", lazy(() => import("./player/players-screen.tsx"))],
  ["transfer", lazy(() => import("./player/transfer-screen.tsx"))],
  ["review", lazy(() => import("./coach/review-screen.tsx"))],
  ["helper", lazy(() => import("./coach/helper-screen.tsx"))],
  ["daily", lazy(() => import("./play/daily-screen.tsx"))],
  ["rules", lazy(() => import("./play/rules-screen.tsx"))],
  ["challenge", lazy(() => import("./challenge/challenge-screen.tsx"))],
  ["computer", lazy(() => import("./duel/computer-screen.tsx"))],
  ["room", lazy(() => import("./room/teacher-screen.tsx"))],
  ["join", lazy(() => import("./room/join-screen.tsx"))],
  ["duel", lazy(() => import("./duel/duel-screen.tsx"))],
]);
const PlayerWarning = lazy(() => import("./player/player-warning.tsx"));

export function App(): JSX.Element {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => onChange(redraw), []);
  useLayoutEffect(() => void scrollTo(0, 0), [visits]);

  const [name = "", ...args] = path;
  const Screen = SCREENS.get(name) ?? Home;
  // A rule set that is written out, such as 4x1-9, starts with a digit.
  const isGame = isPreset(name) || /^\d/.test(name);
  const risk = riskToPlayer();
  return (
    <>
      <Header />
      <main key={`${visits} ${switches}`}>
        {risk && <PlayerWarning risk={risk} />}
        {isGame ? (
          <GameScreen args={path} />
        ) : (
          <>
            {troubledVisit === visits && <ServerNotice plan={lastRules()} />}
            <Screen args={args} />
          </>
        )}
      </main>
    </>
  );
}
