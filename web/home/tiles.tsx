import "./tiles.css";
import type { JSX } from "preact";
import { localDate, streakOn } from "../../game/calendar.ts";
import { fold } from "../../game/input.ts";
import { describe } from "../../game/messages/describe.ts";
import { homeWords } from "../../game/messages/en/home.ts";
import { rulesOf } from "../../game/rules/modes.ts";
import { CHOICES } from "../play/choices.ts";
import { addressOf, gameAddress, nameOfRules } from "../play/variants.ts";
import { inLanguage, t } from "../state/language.ts";
import { go } from "../state/router.ts";
import { saved } from "../state/saved.ts";

const words = inLanguage(homeWords, () => import("../../game/messages/ko/home.ts"));

/** Today's puzzle and the open games, then every other way to play. */
export default function Tiles(): JSX.Element {
  const { seen } = saved.value;
  return (
    <>
      <ul class="tiles today">
        <DailyTile />
        {seen?.open.map(
          (game) =>
            !game.daily && (
              <Tile key={game.id} to={gameAddress(game)} emblem="▶︎" name={words.resume}>
                {`${nameOfRules(game)} · ${t.chancesLeft(game.triesLeft)}`}
              </Tile>
            ),
        )}
        <li>
          <form class="row" onSubmit={joinRoom}>
            <input
              name="code"
              required
              maxLength={20}
              aria-label={words.roomCode}
              placeholder={words.roomCode}
              autocomplete="off"
              autocapitalize="characters"
            />
            <button type="submit">{words.join}</button>
          </form>
        </li>
      </ul>
      <h2>{words.pickRules}</h2>
      <ul class="tiles">
        {CHOICES.map((choice) => {
          const rules = rulesOf(choice.mode);
          const sample = rules.secretAt(Math.floor((rules.size * choice.tries) / 13));
          return (
            <Tile
              key={addressOf(choice)}
              to={addressOf(choice)}
              emblem={sample}
              name={nameOfRules(choice)}
            >
              {describe(t, choice.mode).blurb}
            </Tile>
          );
        })}
        <Tile to="rules" emblem="???" name={t.ownRules}>
          {words.ownRulesBlurb}
        </Tile>
      </ul>
      <h2>{words.moreWays}</h2>
      <ul class="tiles ways">
        {Object.entries(words.ways).map(([screen, [name = "", blurb = ""]]) => (
          <Tile key={screen} to={screen} name={name}>
            {blurb}
          </Tile>
        ))}
      </ul>
    </>
  );
}

/** Today's puzzle in the game that has the player's longest streak, or else in Number Baseball. */
function DailyTile(): JSX.Element {
  const { seen } = saved.value;
  const today = localDate(new Date());
  const [mode = "baseball", streak = 0] =
    Object.entries(seen?.stats?.daily ?? {})
      .map(([mode, daily]) => [mode, streakOn(today, daily)] as const)
      .sort((a, b) => b[1] - a[1])[0] ?? [];
  const puzzle = seen?.dailies.find((day) => day.mode === mode && day.date === today);
  return (
    <Tile to={`daily/${mode}`} emblem={Number(today.slice(8))} name={t.daily}>
      {words.dailyStates[puzzle?.status ?? "new"] + (streak ? ` ${words.streakOf(streak)}` : "")}
    </Tile>
  );
}

interface TileProps {
  to: string;
  emblem?: string | number;
  name: string;
  children: string;
}

function Tile({ to, emblem, name, children }: TileProps): JSX.Element {
  return (
    <li>
      <a href={`#/${to}`}>
        {emblem && <i aria-hidden="true">{emblem}</i>}
        <b>{name}</b> <span>{children}</span>
      </a>
    </li>
  );
}

function joinRoom(event: SubmitEvent): void {
  event.preventDefault();
  const typed = String(new FormData(event.target as HTMLFormElement).get("code"));
  go(`join/${fold(typed).replace(/[\W_]/g, "").toUpperCase()}`);
}
