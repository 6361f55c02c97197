import { statSync } from "node:fs";
import { createWorld } from "../../test/support/world.ts";
import { interleaved, report } from "../support/figures.ts";
import { Instance } from "../support/instance.ts";
import { startRegion } from "../support/region.ts";
import { buildRivals, requestFor, SUBJECT_NAMES, SUBJECTS, veteran } from "../support/subjects.ts";

/** The functions are near their target, so the noise has to be small. */
const ROUNDS = 251;

await buildRivals();
const world = await createWorld();
const env = await startRegion(world.database);

const ms = await interleaved(ROUNDS, SUBJECT_NAMES, async (name) => {
  const request = await requestFor(world, name, veteran);
  const began = performance.now();
  const instance = new Instance(SUBJECTS[name].bundle, env);
  await instance.send(request);
  const elapsed = performance.now() - began;
  await instance.stop();
  return elapsed;
});
await world.close();

const rows = SUBJECT_NAMES.filter((name) => name !== "empty").map((name) => [
  name,
  {
    "bundle kB": Math.round(statSync(SUBJECTS[name].bundle).size / 1000),
    ms: ms[name] - ms.empty,
    "× CDK's default": (ms[name] - ms.empty) / (ms["CDK's default"] - ms.empty),
  },
]);
report(
  `Launch to a veteran's first reply over TLS, less an empty process's ${ms.empty.toFixed(1)} ms. Target: 0.5 ×.`,
  Object.fromEntries(rows),
);
