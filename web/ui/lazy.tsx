import { type ComponentType, h, type JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { changed } from "../state/changes.ts";
import { t, withWords } from "../state/language.ts";

/** The default export of a file that is fetched when the component is first shown. */
export function lazy<P extends object>(
  load: () => Promise<{ default: ComponentType<P> }>,
): ComponentType<P> {
  let loaded: ComponentType<P> | undefined;
  async function fetchCode(): Promise<void> {
    loaded = (await withWords(load())).default;
    changed();
  }
  /**
   * If the server answers and the file still does not come, only a reload helps: the file has gone
   * with an old release, or this browser never retries an import.
   */
  function tryAgain(): void {
    fetch("/").then(
      () => fetchCode().catch(() => location.reload()),
      () => {},
    );
  }
  return function Lazy(props: P): JSX.Element {
    const [hasFailed, setFailed] = useState(false);
    useLayoutEffect(() => {
      if (loaded) return;
      const attempt = (): Promise<void> => fetchCode().catch(() => setFailed(true));
      attempt();
      addEventListener("online", attempt);
      return () => removeEventListener("online", attempt);
    }, []);
    if (loaded) return h(loaded, props);
    if (!hasFailed) return <p class="loading">{t.loading}</p>;
    return (
      <p class="problem" role="alert">
        {t.problems.unreachable}{" "}
        <button type="button" onClick={tryAgain}>
          {t.tryAgain}
        </button>
      </p>
    );
  };
}
