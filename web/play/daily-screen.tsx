import "./daily.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { openGame } from "../../client/current-game.ts";
import { localDate, streakOn } from "../../game/calendar.ts";
import { describe } from "../../game/messages/describe.ts";
import { dailyWords } from "../../game/messages/en/daily.ts";
import { isPreset, MODES, rulesOf } from "../../game/rules/modes.ts";
import { inLanguage, t } from "../state/language.ts";
import { rewriteAddress, type ScreenProps } from "../state/router.ts";
import { saved } from "../state/saved.ts";
import { Title } from "../ui/title.tsx";
import { follow, useCatchUp } from "./games.ts";
import { HowTo } from "./how-to.tsx";
import { Playing } from "./play.tsx";

const words = inLanguage(dailyWords, () => import("../../game/messages/ko/daily.ts"));

/** `#/daily/MODE/DATE`. The date counts only if the player has a game of that date. */
export default function DailyScreen({ args: [name = "", linkedDate] }: ScreenProps): JSX.Element {
  const mode = isPreset(name) ? name : "baseball";
  const { seen } = saved.value;
  const today = useToday();
  const [startedOn, setStartedOn] = useState<string>();
  const linked = seen?.dailies.find((day) => day.mode === mode && day.date === linkedDate);
  const daily = startedOn ?? linked?.date ?? today;
  const current = useMemo(() => {
    const plan = { mode, tries: rulesOf(mode).tries, daily };
    return follow(plan, seen ? openGame(seen, plan) : undefined);
  }, [daily]);
  const { game } = current;

  useCatchUp(() => current.refresh(), daily);
  // A game that is begun before midnight stays on screen after it, and after a reload.
  useEffect(() => {
    if (!game) return;
    setStartedOn(daily);
    rewriteAddress(`daily/${mode}/${daily}`);
  }, [game?.id]);

  const streaks = game?.stats?.daily[mode];
  const next = streaks && (
    <p class="streak">
      <b>{words.streak(streakOn(today, streaks), streaks.bestStreak)}</b>{" "}
      {daily === today && words.comeBack}
    </p>
  );
  const others = [
    ...(daily === today ? [] : [[`daily/${mode}`, words.todaysPuzzle]]),
    ...(seen?.open ?? []).flatMap((open) =>
      open.mode === mode && open.daily && open.daily < today && open.daily !== daily
        ? [[`daily/${mode}/${open.daily}`, words.finishPuzzle(open.daily)]]
        : [],
    ),
  ];
  return (
    <>
      <div class="masthead">
        <Title>{t.daily}</Title>
        {!game && <p class="quiet">{words.intro}</p>}
        {others.map(([address, label]) => (
          <a key={address} class="plain" href={`#/${address}`}>
            {label}
          </a>
        ))}
      </div>
      {game?.status !== "playing" && (
        <nav class="tabs" aria-label={t.game}>
          {MODES.map((tab) => (
            <a key={tab} href={`#/daily/${tab}`} aria-current={tab === mode && "page"}>
              {describe(t, tab).name}
            </a>
          ))}
        </nav>
      )}
      <Playing key={daily} current={current} folds={!game && <HowTo mode={mode} />} next={next} />
    </>
  );
}

/** The device's date, which turns over in a tab that is left open too. */
function useToday(): string {
  const [today, setToday] = useState(localDate(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(localDate(new Date())), 1000);
    return () => clearInterval(timer);
  }, []);
  return today;
}
