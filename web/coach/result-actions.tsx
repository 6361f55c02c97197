import type { JSX } from "preact";
import { Share } from "../ui/share.tsx";
import { useLoaded } from "../ui/use-loaded.tsx";
import { ask } from "./ask.ts";
import { type Finished, reviewAddress } from "./finished.ts";
import { shareText } from "./share-text.ts";
import { words } from "./words.ts";

export function ResultActions({ game }: { game: Finished }): JSX.Element | null {
  // Worked out ahead of the tap: a browser shares only straight after one.
  const { value: review } = useLoaded(() => ask("review", game));
  if (game.guesses.length === 0) return null;
  return (
    <Share label={words.share} text={shareText(game, review)} busy={!review}>
      <a class="button" href={`#/${reviewAddress(game)}`}>
        {words.review}
      </a>
    </Share>
  );
}
