import type { JSX } from "preact";
import type { ScreenProps } from "../state/router.ts";
import { saved } from "../state/saved.ts";
import { wholeApi } from "../state/whole-api.ts";
import { lazy } from "../ui/lazy.tsx";
import { Title } from "../ui/title.tsx";
import { useLoaded } from "../ui/use-loaded.tsx";
import { ChallengePlay } from "./challenge-play.tsx";
import { words } from "./words.ts";

// Someone who was invited loads none of these.
const NewChallenge = lazy(() => import("./new-challenge.tsx"));
const MakerView = lazy(() => import("./maker-view.tsx"));

export default function ChallengeScreen({ args: [id, view] }: ScreenProps): JSX.Element {
  if (id) return <Challenge id={id} view={view} />;
  return (
    <>
      <Title>{words.challenge}</Title>
      <NewChallenge />
    </>
  );
}

/** The maker plays at an address of its own, so that the secret never shows on the projector. */
function Challenge({ id, view }: { id: string; view?: string }): JSX.Element {
  const { value, placeholder } = useLoaded(async () => ({
    first: await wholeApi().getChallenge(id),
    role: saved.value.player.key ? await wholeApi().getChallengeRole(id) : undefined,
  }));
  const role = value?.role;
  return (
    <>
      <Title>{value?.first.title ?? words.challenge}</Title>
      {!value && placeholder}
      {value &&
        (role?.maker && view !== "play" ? (
          <MakerView first={value.first} role={role} wantsDebrief={view === "debrief"} />
        ) : (
          <ChallengePlay {...value} />
        ))}
    </>
  );
}
