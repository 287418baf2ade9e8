// Plays one whole campaign over the HTTP API, as a sensible player would, and fails unless it is won.

import { parseArgs } from "node:util";
import { startChatServer } from "../../e2e/support/mocks.js";
import { startServer } from "../../e2e/support/server.js";
import { Chronicle } from "./chronicle.js";
import { Speaker } from "./speaker.js";
import { Table } from "./table.js";
import { Traveller } from "./traveller.js";
import { Writer } from "./writer.js";

const USAGE = `npm run playthrough -- [options]

Plays $WORDLIGHT_BIN, or else target/release/wordlight, in an empty data folder. Missing models are downloaded.

  --judge NAME    lite (the default), standard, chat (as WORDLIGHT_CHAT_URL and WORDLIGHT_CHAT_MODEL say) or mock
  --typed         Type the answers in duels, with no scorer or espeak-ng
  --heroes LIST   Classes, with commas between them (brawler)
  --seed NUMBER   The world and the dice (7)
  --verbose       Print every event`;

/** Several times what a campaign takes. */
const MOST_STEPS = 4000;
const MOST_DEFEATS = 25;

const { values: options } = parseArgs({
  options: {
    judge: { type: "string", default: "lite" },
    typed: { type: "boolean", default: false },
    heroes: { type: "string", default: "brawler" },
    seed: { type: "string", default: "7" },
    verbose: { type: "boolean", default: false },
    help: { type: "boolean", default: false },
  },
});

if (options.help) console.log(USAGE);
else process.exitCode = (await serveAndPlay()) ? 0 : 1;

async function serveAndPlay() {
  const mock = options.judge === "mock" ? await startChatServer() : null;
  const env = mock
    ? { WORDLIGHT_JUDGE: "chat", WORDLIGHT_CHAT_URL: mock.url, WORDLIGHT_CHAT_MODEL: "mock" }
    : { WORDLIGHT_JUDGE: options.judge };
  const server = await startServer({ realModels: true, env });
  try {
    return await play(server.url);
  } finally {
    await server.stop();
    mock?.stop();
  }
}

/** @param {string} url */
async function play(url) {
  const chronicle = new Chronicle(options.verbose);
  const table = new Table(url, (events) => chronicle.record(events));
  await table.awaitEngine("judge");
  if (!options.typed) await table.awaitEngine("scorer");
  const heroes = options.heroes.split(",").map((id, place) => ({ name: `Hero ${place + 1}`, class: id }));
  await table.start({ mode: { type: "campaign" }, heroes, seed: Number(options.seed) });

  const [traveller, writer] = [new Traveller(table), new Writer(table)];
  const speaker = new Speaker(table, await table.cards(), options.typed);
  try {
    for (let steps = 0; steps < MOST_STEPS && chronicle.count("defeated") < MOST_DEFEATS; steps++) {
      const { scene } = table.view;
      if (scene.type === "finale") return scene.won;
      if (scene.type === "map") await traveller.act(scene);
      else if (scene.type === "skirmish") await writer.act(scene);
      else await speaker.act(scene);
    }
    return false;
  } finally {
    chronicle.sumUp(table.view);
  }
}
