// Addresses as they arrive from a chat or a mail, with the sentence's punctuation stuck on.

/** The first web address in a text, without the brackets, quotes or full stop around it. */
export function findAddress(text: string): URL | undefined {
  const address = text.match(/https?:\/\/(\[[\da-f:]+\])?[^\s<>()[\]"“”‘’«»]*/i)?.[0] ?? "";
  const trimmed = address.replace(/(?<![^\p{L}\d/\]])[^\p{L}\d/\]]+$/u, "");
  return URL.parse(trimmed) ?? undefined;
}

/**
 * The page's screen that an address names, and what follows it: `#/duel/ID` gives `duel` and the
 * id. Both are plain ASCII, so anything else that is stuck on, such as a Korean particle, is cut.
 */
export function pathOf(link: URL | string = ""): string[] {
  return (
    String(link)
      .match(/(?<=#\/)[a-z\d/-]+/i)?.[0]
      .split("/") ?? []
  );
}
