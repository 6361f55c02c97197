import type { JSX } from "preact";
import type { Risk } from "../state/players.ts";
import { giveUpOnPlayer } from "./switching.ts";
import { words } from "./words.ts";

const CARDS = { lostKey: LostKey, keepsNothing: KeepsNothing, inKakaoTalk: InKakaoTalk };

/** Stands above any screen, when the player is lost or could be. */
export default function PlayerWarning({ risk }: { risk: Risk }): JSX.Element {
  const Card = CARDS[risk];
  return <Card />;
}

function LostKey(): JSX.Element {
  return (
    <div class="card notice" role="status">
      <p>{words.lostKey}</p>
      <button type="button" class="primary" onClick={giveUpOnPlayer}>
        {words.startFresh}
      </button>
    </div>
  );
}

function KeepsNothing(): JSX.Element {
  return (
    <p class="card notice" role="status">
      {words.keepsNothing}
      <a class="button" href="#/players/link">
        {words.saveLink}
      </a>
    </p>
  );
}

/** KakaoTalk opens links in a browser with storage of its own, which would make a second player. */
function InKakaoTalk(): JSX.Element {
  const exit = `kakaotalk://web/openExternal?url=${encodeURIComponent(location.href)}`;
  return (
    <p class="card notice">
      {words.inKakaoTalk}
      <a class="button primary" href={exit}>
        {words.leaveKakaoTalk}
      </a>
    </p>
  );
}
