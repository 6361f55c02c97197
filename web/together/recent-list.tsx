import "./recent-list.css";
import type { JSX } from "preact";
import { language } from "../state/language.ts";
import { saved } from "../state/saved.ts";
import { useLoaded } from "../ui/use-loaded.tsx";
import { shared } from "../ui/words.ts";

export interface RecentRow {
  /** What follows `#/` in its address. */
  path: string;
  title: string;
  /** The result, or whose turn it is. */
  status: string;
  /** It waits for the player, so it is made to stand out. */
  isDue?: boolean;
  rules: string;
  at: string | number;
}

interface RecentListProps<T> {
  /** Not called for someone who has never played. */
  load(): Promise<T[]>;
  row(item: T): RecentRow;
}

/** The way back to the player's duels, challenges or rooms. Nothing shows until there is one. */
export function RecentList<T>({ load, row }: RecentListProps<T>): JSX.Element | null {
  const { value = [] } = useLoaded(async () => (saved.value.player.key ? load() : []));
  if (value.length === 0) return null;
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  return (
    <section class="card recent" aria-label={shared.recent}>
      <h2>{shared.recent}</h2>
      <ul>
        {value.map(row).map(({ path, title, status, isDue, rules, at }) => (
          <li key={path}>
            <a href={`#/${path}`}>
              <bdi>{title}</bdi> <b class={isDue ? "is-due" : undefined}>{status}</b>{" "}
              <small class="quiet">{`${rules} · ${when.format(new Date(at))}`}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
