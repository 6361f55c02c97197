import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
import { parseOrigins, readSettings } from "../functions/site.ts";
import type { Settings } from "../game/api/settings.ts";
import { Failure } from "./shell.ts";

export interface LocalSettings extends Settings {
  allowedOrigins: string[];
}

const text = v.optional(v.string("the settings author and guessingTitle must be text"));
/** A list, or one text with commas, as for a deployment. */
const origins = v.pipe(
  v.unknown(),
  v.transform((value) => parseOrigins(String(value))),
  v.array(v.string(), "the setting allowedOrigins must list origins such as https://example.com"),
);
const CdkJson = v.object({
  context: v.optional(
    v.object({ author: text, guessingTitle: text, allowedOrigins: v.optional(origins) }),
  ),
});

export function pageFolder(): string {
  return fileURLToPath(new URL("dist/web", import.meta.resolve("numbaseball/package.json")));
}

/** What the build put into the page. */
export function defaultSettings(): Settings {
  return readSettings(readFileSync(join(pageFolder(), "index.html"), "utf8"));
}

/** A flag comes first, then the cdk.json that a deployment from this folder would read. */
export function localSettings(flags: Partial<LocalSettings>): LocalSettings {
  const [context, defaults] = [cdkContext(), defaultSettings()];
  return {
    author: flags.author || context?.author || defaults.author,
    guessingTitle: flags.guessingTitle || context?.guessingTitle || defaults.guessingTitle,
    allowedOrigins: flags.allowedOrigins ?? context?.allowedOrigins ?? [],
  };
}

function cdkContext(): Partial<LocalSettings> | undefined {
  if (!existsSync("cdk.json")) return undefined;
  try {
    return v.parse(CdkJson, JSON.parse(readFileSync("cdk.json", "utf8"))).context;
  } catch (error) {
    throw new Failure(`Cannot read cdk.json: ${(error as Error).message}.`);
  }
}
