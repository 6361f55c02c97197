import "../ui/dialog.css";
import { render } from "preact";
import { nameKey } from "../../game/together/room.ts";
import { rememberName } from "../state/players.ts";
import { saved } from "../state/saved.ts";
import { wholeApi } from "../state/whole-api.ts";
import { shared } from "../ui/words.ts";
import { handOverTo } from "./switching.ts";
import { words } from "./words.ts";

/**
 * Acts on another name typed for a player who has played. It may be a new name or a new person, so
 * that is asked. Closing the question rejects with an AbortError.
 */
export async function rename(name: string): Promise<void> {
  const { player, others } = saved.value;
  if (player.name && nameKey(name) !== nameKey(player.name)) {
    const known = others.find((other) => name && nameKey(other.name) === nameKey(name));
    if (await isSomeoneElse(player.name, name, Boolean(known))) {
      return handOverTo(known ?? { key: "", name });
    }
  }
  // The server has the say on a known player's name, and an offline game needs none.
  if (!navigator.onLine) return;
  await wholeApi().renamePlayer({ name });
  rememberName(name);
}

function isSomeoneElse(old: string, typed: string, isKnown: boolean): Promise<boolean> {
  const name = typed || shared.anonymous;
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const answer = (value: string) => (): void => dialog.close(value);
  dialog.ariaLabel = words.whoIsThis(old, name);
  render(
    <div class="card">
      <p>{dialog.ariaLabel}</p>
      <button type="button" class="primary" onClick={answer("other")}>
        {isKnown ? words.switchTo(name) : words.someoneElse}
      </button>
      <button type="button" onClick={answer("same")}>
        {words.rename(old)}
      </button>
      <button type="button" onClick={answer("")}>
        {words.cancel}
      </button>
    </div>,
    dialog,
  );
  dialog.showModal();
  return new Promise((resolve, reject) => {
    dialog.onclose = (): void => {
      dialog.remove();
      if (dialog.returnValue) resolve(dialog.returnValue === "other");
      else reject(new DOMException("", "AbortError"));
    };
  });
}
