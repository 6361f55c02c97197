import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { build } from "esbuild";
import { NODE_BUNDLE } from "./bundling.ts";

export async function buildPackage(): Promise<void> {
  await Promise.all([buildCommand(), buildLibrary(), buildDeclarations()]);
}

/** Each subcommand is a chunk, so that it loads only what it runs. */
async function buildCommand(): Promise<void> {
  await build({
    ...NODE_BUNDLE,
    entryPoints: { cli: "cli/main.ts" },
    outdir: "dist",
    chunkNames: "cli/[name]-[hash]",
    splitting: true,
    target: "node20",
    format: "esm",
    external: ["level"],
    // Commander is CommonJS, and requires Node's own modules.
    banner: {
      js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
    },
  });
}

/** What the entries have in common is one chunk, so a class is the same class in both. */
async function buildLibrary(): Promise<void> {
  await build({
    entryPoints: { index: "index.ts", infra: "infra/site.ts" },
    outdir: "dist",
    bundle: true,
    splitting: true,
    packages: "external",
    target: "es2023",
    format: "esm",
  });
}

async function buildDeclarations(): Promise<void> {
  await promisify(execFile)(process.execPath, [
    "node_modules/typescript/bin/tsc",
    "--project",
    "tsconfig.types.json",
  ]);
}
