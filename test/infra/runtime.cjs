// Stands in for Lambda's runtime: loads the handler that `_HANDLER` names, and feeds it events.
const crypto = require("node:crypto");
const { join } = require("node:path");

// With each event, the test may set the clock and the random number that a secret is drawn by.
let chosen = {};
const [realNow, realRandom] = [Date.now, crypto.randomFillSync];
Date.now = () => chosen.now ?? realNow();
crypto.randomFillSync = (array) => (chosen.draw >= 0 ? array.fill(chosen.draw) : realRandom(array));

const [file, name] = process.env._HANDLER.split(".");
const path = ["js", "mjs", "cjs"]
  .map((extension) => join(process.cwd(), `${file}.${extension}`))
  .find(require("node:fs").existsSync);
const handler = require(path)[name];

process.on("message", async ({ event, ...choices }) => {
  chosen = choices;
  try {
    process.send({ result: await handler(event) });
  } catch (error) {
    process.send({ error: String(error) });
  }
});
