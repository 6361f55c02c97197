import "../styles/screens.css";
import "./stats.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameView, ModeStats, Stats } from "../../game/api/games.ts";
import { localDate, streakOn } from "../../game/calendar.ts";
import { describe } from "../../game/messages/describe.ts";
import { tallyName, variantNamed } from "../../game/player/variant.ts";
import { isPreset, MODES } from "../../game/rules/modes.ts";
import { ask } from "../coach/ask.ts";
import { t } from "../state/language.ts";
import { saved } from "../state/saved.ts";
import { wholeApi } from "../state/whole-api.ts";
import { Figures, recordFigures } from "../ui/figures.tsx";
import { Title } from "../ui/title.tsx";
import { useLoaded } from "../ui/use-loaded.tsx";
import { PastGames } from "./past-games.tsx";
import { words } from "./words.ts";
import { YourData } from "./your-data.tsx";

const CARDS_AT_FIRST = 4;
const MORE_CARDS = 20;
const GAMES_MARKED = 10;

export default function StatsScreen(): JSX.Element {
  return (
    <>
      <Title>{t.statistics}</Title>
      {saved.value.player.key ? (
        <Statistics />
      ) : (
        <div class="card single">
          <p>{words.noGames}</p>
          <a class="button primary" href="#/baseball">
            {t.playNow}
          </a>
        </div>
      )}
    </>
  );
}

function Statistics(): JSX.Element {
  // One after the other: two requests at once would start a second, cold function.
  const { value, placeholder } = useLoaded(async () => ({
    stats: (await wholeApi().getPlayer()).stats,
    history: await wholeApi().listGames(),
  }));
  const [shown, setShown] = useState(CARDS_AT_FIRST);
  if (!value) return placeholder;
  const { stats, history } = value;
  const played = latestFirst(stats, history.games);
  const marked = history.games.filter(({ forfeited }) => !forfeited).slice(0, GAMES_MARKED);
  return (
    <div class="columns">
      <div class="stack">
        {played.slice(0, shown).map(([name, record]) => (
          <RulesCard key={name} name={name} record={record} daily={stats.daily} />
        ))}
        {played.length > shown && (
          <button type="button" onClick={() => setShown(shown + MORE_CARDS)}>
            {words.otherRules(played.length - shown)}
          </button>
        )}
        {played.length === 0 && <p class="card">{words.noGames}</p>}
      </div>
      <div class="stack">
        {marked.length > 0 && <SkillCard games={marked.toReversed()} />}
        {history.games.length > 0 && <PastGames first={history} />}
        <YourData />
      </div>
    </div>
  );
}

/** The rule sets that have been played: those of the latest games, then the most played. */
function latestFirst(stats: Stats, latest: GameView[]): [string, ModeStats][] {
  const names = latest.map(tallyName).reverse();
  const presets = MODES.map((mode): [string, ModeStats] => [mode, stats[mode]]);
  return [...presets, ...Object.entries(stats.variants)]
    .filter(([, { played }]) => played > 0)
    .sort(([a, x], [b, y]) => names.lastIndexOf(b) - names.lastIndexOf(a) || y.played - x.played);
}

interface RulesCardProps {
  name: string;
  record: ModeStats;
  daily: Stats["daily"];
}

function RulesCard({ name, record, daily }: RulesCardProps): JSX.Element {
  const { mode, tries } = variantNamed(name);
  const title = [describe(t, mode).name, !isPreset(name) && words.tries(tries)]
    .filter(Boolean)
    .join(" · ");
  const days = isPreset(name) && daily[name].bestStreak > 0 ? daily[name] : undefined;
  const bars = record.winsByTry.map((wins, index) => ({
    value: wins,
    below: index + 1,
    label: words.winsOnTry(wins, index + 1),
  }));
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      <Figures of={recordFigures(record)} />
      <Figures
        of={[
          [words.streak, record.streak],
          [words.bestStreak, record.bestStreak],
          [words.dailyStreak, days && streakOn(localDate(new Date()), days)],
        ]}
      />
      {record.wins > 0 && (
        <Bars caption={words.winsByTry} bars={bars} top={Math.max(...record.winsByTry)} />
      )}
    </section>
  );
}

function SkillCard({ games }: { games: GameView[] }): JSX.Element {
  const { value: bars, placeholder } = useLoaded(() =>
    Promise.all(
      games.map(async (game) => {
        const { skill } = await ask("review", game);
        return { value: skill, label: words.skillIn(describe(t, game.mode).name, skill) };
      }),
    ),
  );
  const mean = bars && Math.round(bars.reduce((sum, { value }) => sum + value, 0) / bars.length);
  return (
    <section class="card" aria-label={words.skill}>
      <h2>{[words.skill, mean].join(" ")}</h2>
      {bars ? <Bars caption={words.skillLately(bars.length)} bars={bars} top={100} /> : placeholder}
      <p class="quiet">{words.skillHelp}</p>
    </section>
  );
}

interface BarsProps {
  caption: string;
  /** `label` says the whole of a bar to a screen reader. */
  bars: { value: number; label: string; below?: number }[];
  top: number;
}

function Bars({ caption, bars, top }: BarsProps): JSX.Element {
  return (
    <figure class="board">
      <figcaption class="caption">{caption}</figcaption>
      <ol class={bars.length > 10 ? "bars many" : "bars"}>
        {bars.map(({ value, label, below }, index) => (
          <li key={index}>
            <span class="unseen">{label}</span>
            <b aria-hidden="true">{value || ""}</b>
            <i style={{ height: `${(64 * value) / top}px` }} />
            <small aria-hidden="true">{below}</small>
          </li>
        ))}
      </ol>
    </figure>
  );
}
