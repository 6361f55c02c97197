import type { JSX } from "preact";
import type { ExplainedReview } from "../../game/coach/explain.ts";
import type { Kind } from "../../game/play/kinds.ts";
import { Refusal } from "../../game/refusal.ts";
import { replay } from "../play/local-games.ts";
import { addressOf, nameOfRules } from "../play/variants.ts";
import type { ScreenProps } from "../state/router.ts";
import { Figures } from "../ui/figures.tsx";
import { Share } from "../ui/share.tsx";
import { Title } from "../ui/title.tsx";
import { useLoaded } from "../ui/use-loaded.tsx";
import { shared } from "../ui/words.ts";
import { ask } from "./ask.ts";
import { ChanceChart } from "./chance-chart.tsx";
import { type Finished, loadFinished } from "./finished.ts";
import { Steps } from "./guess-by-guess.tsx";
import { shareText } from "./share-text.ts";
import { words } from "./words.ts";

export default function ReviewScreen({ args: [id = "", kind] }: ScreenProps): JSX.Element {
  const { value, placeholder } = useLoaded(async () => {
    const game = await loadFinished(id, kind as Kind | undefined);
    // A review names the best guesses, which is a hint for as long as the game is on.
    if (game.status === "playing") throw new Refusal("too-early", {});
    return { game, review: await ask("explain", game) };
  });
  return (
    <>
      <Title>{words.review}</Title>
      {value ? <Reviewed {...value} /> : placeholder}
    </>
  );
}

function Reviewed({ game, review }: { game: Finished; review: ExplainedReview }): JSX.Element {
  const { secret } = game;
  const outcome = game.forfeited ? words.givenUp : shared.statuses[game.duel ?? game.status];
  const heading = [outcome, secret !== undefined && words.secretWas(secret)];
  const pointsLost = review.guesses.reduce((sum, step) => sum + (step.pointsLost ?? 0), 0);

  function retry(from: number): void {
    const before = game.guesses.slice(0, from).map(({ guess }) => guess);
    replay(game, before);
  }

  return (
    <div class="columns">
      <div class="stack summary">
        <div class="card">
          <p>
            <b>{nameOfRules(game)}</b>
            {` · ${heading.filter(Boolean).join(" · ")}`}
          </p>
          {review.guesses.length > 0 ? (
            <>
              <Figures
                of={[
                  [words.skill, review.skill],
                  [words.luck, review.luck],
                  [words.pointsLostInAll, pointsLost > 0 ? pointsLost.toFixed(1) : undefined],
                ]}
              />
              <p class="quiet">{`${words.scoresHelp} ${review.exact ? "" : words.estimate}`}</p>
            </>
          ) : (
            <p>{words.noGuesses}</p>
          )}
          <Share label={words.share} text={shareText(game, review)}>
            <a class="button primary" href={`#/${addressOf(game)}`}>
              {words.playAgain}
            </a>
          </Share>
        </div>
        <ChanceChart guesses={review.guesses} />
      </div>
      <Steps position={game} review={review} onRetry={secret === undefined ? undefined : retry} />
    </div>
  );
}
