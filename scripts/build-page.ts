import { createHash } from "node:crypto";
import { cp, readFile, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import * as rolldown from "rolldown";
import { HASHED_FOLDER, withSettings } from "../functions/site.ts";
import { en } from "../game/messages/en/game.ts";

const OUT = "dist/web";
const FILE_NAMES = "[name]-[hash:6].js";

/**
 * Each file is a billed request, and small files compress badly. So only the code that stands between
 * a newcomer and their first clue is split up, by their way in. A group also takes whatever its
 * modules import, unless an earlier group has it.
 */
const CHUNKS: rolldown.CodeSplittingGroup[] = [
  { name: "main", tags: ["$initial"] },
  { name: "ko", test: /ko.(game|home|daily|shared|duel|challenge|pupil)\.ts$/ },
  { name: "ko-rest", test: /messages.ko.[\w-]+\.ts$/ },
  { name: "tiles", test: /tiles\.tsx$/ },
  { name: "range", test: /(number-line|opening-form)\.tsx$/ },
  { name: "invited", test: /(duel|challenge|join)-screen\.tsx$/ },
  { name: "daily", test: /daily-screen\.tsx$/ },
  { name: "rest" },
];

/** Has Chrome compile a script while it downloads, and not a function at a time as it runs. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad";

export async function buildPage(): Promise<void> {
  const [worker] = await bundle("web/coach/worker.ts", { format: "iife" });
  const scripts = await bundle(
    "web/main.tsx",
    {
      codeSplitting: { groups: CHUNKS },
      postBanner: ({ isEntry }) => (isEntry ? COMPILE_HINT : ""),
      footer: styleLoader,
    },
    { WORKER_URL: worker },
  );
  const html = (await readFile("web/index.html", "utf8")).replace("main.tsx", scripts[0]);
  const defaults = { author: en.author, guessingTitle: en.guessingTitle };
  await writeFile(`${OUT}/index.html`, withSettings(html, defaults));
  await cp("web/public", OUT, { recursive: true });

  const assets = [...scripts, worker];
  await buildServiceWorker([...assets, "/icon.svg", "/manifest.webmanifest"]);
  // CloudFront compresses for itself. These copies are for the local server.
  for (const asset of assets) {
    await writeFile(`${OUT}${asset}.gz`, gzipSync(await readFile(OUT + asset), { level: 9 }));
  }
}

/** Any change to the page changes the worker, which is how a browser learns of a release. */
async function buildServiceWorker(files: string[]): Promise<void> {
  const hash = createHash("sha256");
  for (const file of ["/index.html", ...files]) hash.update(await readFile(OUT + file));
  const RELEASE = { id: hash.digest("hex").slice(0, 12), files };
  await bundle("web/service-worker.ts", { dir: OUT, entryFileNames: "sw.js" }, { RELEASE });
}

/** Each script ends by applying the styles that it imports, so they need no request of their own. */
async function styleLoader({ moduleIds }: rolldown.RenderedChunk): Promise<string> {
  const files = moduleIds.filter((id) => id.endsWith(".css"));
  if (files.length === 0) return "";
  const sources = await Promise.all(files.map((file) => readFile(file, "utf8")));
  const { code } = await esbuild.transform(sources.join(""), { loader: "css", minify: true });
  return `const sheet = new CSSStyleSheet();
    sheet.replaceSync(${JSON.stringify(code.trim())});
    document.adoptedStyleSheets.push(sheet);`;
}

/**
 * The library words every Refusal in English as it is made. The page words one when it shows it, in
 * the player's language, so it does without that table.
 */
const withoutAllProblems: rolldown.Plugin = {
  name: "without-all-problems",
  load: { filter: { id: /all-problems\.ts$/ }, handler: () => "export const allProblems = {};" },
};

/** Puts in the `constants` that the code declares. Gives the files' addresses, the entry's first. */
async function bundle(
  input: string,
  options: rolldown.OutputOptions,
  constants: object = {},
): Promise<[string, ...string[]]> {
  const values = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { output } = await rolldown.build({
    input,
    plugins: [withoutAllProblems],
    // A style sheet has no code, but must stay in its chunk's list for `styleLoader` to find.
    moduleTypes: { ".css": "empty" },
    treeshake: { moduleSideEffects: [{ test: /\.css$/, sideEffects: true }] },
    optimization: { inlineConst: true },
    tsconfig: false,
    transform: {
      define: Object.fromEntries(values),
      // A class field that is given no value needs no code.
      typescript: { removeClassFieldsWithoutInitializer: true },
      assumptions: { setPublicClassFields: true },
      // Calls to `h` take fewer bytes than those of the automatic JSX runtime.
      jsx: { runtime: "classic", pragma: "_h", pragmaFrag: "_Fragment" },
      inject: { _h: ["preact", "h"], _Fragment: ["preact", "Fragment"] },
    },
    output: {
      dir: `${OUT}/${HASHED_FOLDER}`,
      entryFileNames: FILE_NAMES,
      chunkFileNames: FILE_NAMES,
      minify: true,
      comments: false,
      ...options,
    },
  });
  const [entry, ...chunks] = output;
  const address = ({ fileName }: { fileName: string }): string => `/${HASHED_FOLDER}/${fileName}`;
  return [address(entry), ...chunks.map(address)];
}
