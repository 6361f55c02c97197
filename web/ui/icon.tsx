import type { JSX } from "preact";
// Reading a whole module also keeps the bundler's helper in the first script. It would otherwise
// be a file of its own, which every later script has to wait for.
import * as paths from "./icon-paths.ts";

export function Icon({ name }: { name: keyof typeof paths }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {/* biome-ignore lint/performance/noDynamicNamespaceImportAccess: every icon is in use. */}
      <path d={paths[name]} />
    </svg>
  );
}
