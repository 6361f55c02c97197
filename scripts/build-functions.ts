import { resolve } from "node:path";
import { transform } from "esbuild";
import { build, type Plugin } from "rolldown";
import { FUNCTIONS } from "../functions/routes.ts";
import { NODE_BUNDLE } from "./bundling.ts";

/** The SDK loads these on demand, for work that no function ever gives it. */
const UNUSED_SDK_PARTS = [
  // Credentials come from Lambda's environment.
  "@aws-sdk/credential-provider-http",
  "@aws-sdk/credential-provider-ini",
  "@aws-sdk/credential-provider-process",
  "@aws-sdk/credential-provider-sso",
  "@aws-sdk/credential-provider-web-identity",
  "@smithy/credential-provider-imds",
  // No call that a function makes is a stream of events.
  "@smithy/core/event-streams",
  // Names a browser.
  "bowser",
];

/**
 * V8 reads a whole file before it runs any of it, and skims the functions that it does not need yet.
 * Two kinds of syntax slow that down, so esbuild rewrites them as if Node did not have them.
 */
const quickToParse: Plugin = {
  name: "quick-to-parse",
  async generateBundle(_options, bundle) {
    const supported = {
      // V8 skims a `function` faster than an arrow.
      arrow: false,
      // It builds the character tables of a literal such as /\p{L}/u even if that never runs.
      "regexp-sticky-and-unicode-flags": false,
    };
    for (const file of Object.values(bundle)) {
      if (file.type !== "chunk") continue;
      file.code = (await transform(file.code, { format: "cjs", minify: true, supported })).code;
    }
  },
};

/** Writes dist/functions/NAME/index.cjs, and beside it whatever that loads on demand. */
async function buildFunction(name: string): Promise<void> {
  await build({
    input: { index: `functions/lambda/${name}.ts` },
    platform: "node",
    external: UNUSED_SDK_PARTS,
    resolve: {
      mainFields: NODE_BUNDLE.mainFields,
      alias: { "node:fs/promises": resolve("functions/lambda/read-file.ts") },
    },
    transform: { inject: { crypto: [resolve("functions/lambda/global-crypto.ts"), "crypto"] } },
    // The code that the files share stays in `index.cjs`, so a start reads one file.
    preserveEntrySignatures: "allow-extension",
    plugins: [quickToParse],
    output: {
      dir: `dist/functions/${name}`,
      cleanDir: true,
      format: "cjs",
      strict: true,
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name].cjs",
      minify: true,
    },
  });
}

export async function buildFunctions(): Promise<void> {
  await Promise.all([...Object.keys(FUNCTIONS), "guard"].map(buildFunction));
}
