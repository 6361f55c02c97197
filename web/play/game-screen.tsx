import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type CurrentGame, openGame, type Plan } from "../../client/current-game.ts";
import type { GameView } from "../../game/api/games.ts";
import { parseTries } from "../../game/input.ts";
import { isRefusal, type Refusal } from "../../game/refusal.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import { byAuthor, t, titleOf } from "../state/language.ts";
import { rewriteAddress, type ScreenProps } from "../state/router.ts";
import { saved } from "../state/saved.ts";
import { useVoice } from "../state/speech.ts";
import { visit } from "../state/visit.ts";
import { lazy } from "../ui/lazy.tsx";
import { Title } from "../ui/title.tsx";
import { useKept } from "../ui/use-kept.ts";
import { bookmark, follow, isUncounted, loadGame, useCatchUp } from "./games.ts";
import { HowTo } from "./how-to.tsx";
import { Fold, Playing } from "./play.tsx";
import { ServerNotice } from "./server-notice.tsx";
import { addressOf } from "./variants.ts";

const OpeningForm = lazy(() => import("./opening-form.tsx"));
const Options = lazy(() => import("./options.tsx"));
const PlayAgain = lazy(() => import("./play-again.tsx"));
const RulesScreen = lazy(() => import("./rules-screen.tsx"));
const GiveUp = lazy(() => import("./give-up.tsx"));

/** `#/MODE`, `#/MODE/TRIES`, or `#/MODE/TRIES/ID` for one game that has started. */
export function GameScreen({
  args: [mode = "", tries = "", id, origin],
}: ScreenProps): JSX.Element {
  try {
    const rules = rulesOf(mode);
    const plan = {
      mode: rules.mode,
      tries: parseTries(rules, /^\d/.test(tries) ? tries : undefined),
    };
    return <Games linked={plan} id={id} isReplay={origin === "replay"} />;
  } catch (refusal) {
    return <RulesScreen args={[]} refusal={refusal as Refusal} />;
  }
}

interface GamesProps {
  linked: Plan;
  id?: string;
  isReplay: boolean;
}

/** Game after game, for as long as the player wants to continue. */
function Games({ linked, id, isReplay }: GamesProps): JSX.Element {
  const [kept, keep] = useKept<{ plan?: Plan; game?: GameView }>({});
  /** The id of a game to come back to, until it has been fetched. */
  const [awaited, setAwaited] = useState(
    kept.game ? undefined : (id ?? visit.value.uncounted[linked.mode]),
  );
  const [current, setCurrent] = useState(() => {
    const plan = kept.plan ?? linked;
    const known = awaited
      ? saved.value.seen?.open.find((open) => open.id === awaited)
      : leftOpen(plan);
    return follow(plan, kept.game ?? known);
  });
  /** How often the player has asked for a game on this screen. */
  const [begun, setBegun] = useState(0);
  const [showsOptions, setShowsOptions] = useState(false);
  const { plan, game, position, isOver } = current;
  const isFresh = position.guesses.length === 0 && !isOver;
  // The game that keeps points starts from a form, and its own words send the player back to it.
  const hasForm = Boolean(rulesOf(plan.mode).points);
  const isOpening = hasForm && !game && !awaited && begun === 0;

  // An address does not tell hard mode or practice, so a game that was come back to hands them on.
  const again = {
    ...plan,
    hard: plan.hard || game?.hard,
    practice: plan.practice || game?.practice,
  };

  function begin(chosen: Plan = again): void {
    const next = follow(chosen, leftOpen(chosen));
    bookmark({ mode: plan.mode });
    rewriteAddress(addressOf(chosen));
    setCurrent(next);
    setAwaited(undefined);
    setBegun(begun + 1);
    setShowsOptions(false);
    scrollTo(0, 0);
    // If either fails, the next guess puts it right, or says why it cannot.
    if (next.game) next.refresh().catch(() => {});
    else if (chosen.practice) next.start().catch(() => {});
  }

  useCatchUp(async () => {
    try {
      await (awaited && !game ? comeBack(current, awaited) : current.refresh());
    } catch (error) {
      // A practice game expires, and an address can name a game of another player's.
      if (!isRefusal(error, "not-found") && !isRefusal(error, "no-key")) throw error;
      begin();
    }
  });
  useLayoutEffect(() => {
    // Figures go out of date, so Back and a reload fetch them anew.
    keep({ plan, game: game && { ...game, stats: undefined } });
    if (game && isUncounted(game) && !isReplay) bookmark(isOver ? { mode: game.mode } : game);
  }, [current, game]);
  useEffect(() => saved.update(() => ({ rules: { mode: plan.mode, tries: plan.tries } })), [plan]);

  useVoice({ newGame: isOver || isFresh ? (): void => begin() : undefined });

  const next = <PlayAgain asks={!hasForm} onStart={() => begin()} />;
  const folds = isFresh ? (
    <>
      <Fold name={t.options} isOpen={showsOptions} onToggle={setShowsOptions}>
        <Options plan={plan} onStart={begin} />
      </Fold>
      {saved.value.taught && <HowTo {...position} />}
    </>
  ) : (
    <GiveUp current={current} />
  );
  const isLocal = game && game.id in visit.value.local;
  return (
    <>
      {!isLocal && <ServerNotice plan={plan} />}
      <div class="masthead">
        <Title>{titleOf(position.mode)}</Title>
        {isFresh && <p class="quiet">{byAuthor()}</p>}
      </div>
      {isOpening ? (
        <OpeningForm plan={plan} onStart={begin} />
      ) : (
        <Playing key={begun} current={current} folds={folds} next={next} />
      )}
    </>
  );
}

/** As far as this browser knows. The server is asked too. */
function leftOpen(plan: Plan): GameView | undefined {
  const { seen } = saved.value;
  return seen && !plan.practice ? openGame(seen, plan) : undefined;
}

async function comeBack(current: CurrentGame, id: string): Promise<void> {
  const game = await loadGame(id);
  if (!current.game) current.learn(game);
}
