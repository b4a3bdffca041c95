// Files that users stored with a release must open in every later one. Never make these again.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { Client, program, Server, temporaryFolder } from "../support/server.js";

const sample = (name) => new URL(`../samples/${name}`, import.meta.url);

function boggleIn(cwd, command) {
  return JSON.parse(execFileSync(resolve(program), command.split(" "), { cwd, stdio: "pipe" }));
}

for (const format of [1, 2, 3])
  test(`a compiled dictionary of format ${format}`, (t) => {
    const folder = temporaryFolder(t);
    copyFileSync(sample(`words-${format}.dict`), `${folder}/words.dict`);
    const { words } = boggleIn(folder, "solve cas/ote --json --dict words.dict --language fr");
    assert.deepEqual(
      words.map(({ word }) => word),
      ["ACT", "CAT", "CATS", "COTE"],
    );
    assert.deepEqual([words[3].spellings, words[3].rarity], [["cote", "côte"], 10]);
    // Enough boards that the index is made.
    const input = "cas/ote\n".repeat(5000);
    const scored = execFileSync(program, ["score", "--dict", `${folder}/words.dict`], { input });
    assert.equal(String(scored), "cas/ote\t4\t4\n".repeat(5000));
  });

for (const [format, time] of [
  [1, 1125],
  [2, 832],
])
  test(`a tournament journal of format ${format}`, (t) => {
    const folder = temporaryFolder(t);
    copyFileSync(sample(`journal-${format}.jsonl`), `${folder}/journal.jsonl`);
    writeFileSync(`${folder}/words.txt`, "act\ncat\ncats\ndog\n");
    writeFileSync(`${folder}/dice.txt`, "C C\nA A\nT T\nS S\n");
    const { standings } = boggleIn(
      folder,
      "tournament champion lost=no-such-program --dict words.txt --dice dice.txt --rounds 3 --time 5s --out . --resume --json",
    );
    assert.deepEqual(
      [standings[0].points, standings[0].wall_us, standings[1].faults.startup],
      [9, time, 3],
    );
  });

for (const format of [1, 2])
  test(`a search's journal of format ${format}`, (t) => {
    const folder = temporaryFolder(t);
    copyFileSync(sample(`runs-${format}.jsonl`), `${folder}/runs.jsonl`);
    writeFileSync(`${folder}/words.txt`, "act\ncat\ncats\ndog\n");
    const { seed, runs, boards } = boggleIn(
      folder,
      "best --size 2x2 --dict words.txt --runs 0..1 --out . --resume --json",
    );
    assert.deepEqual([seed, runs, boards[0].points], [7, 2, 3]);
  });

async function playerOf(t, database) {
  const server = new Server(program, `${temporaryFolder(t)}/games.db`);
  copyFileSync(sample(database), server.db);
  t.after(() => server.stop("SIGKILL"));
  await server.run();
  const player = await Client.of(server);
  player.cookie = `boggle_player=${"a".repeat(32)}`;
  return player;
}

test("a game database of schema 2", async (t) => {
  const { hand } = await (await playerOf(t, "games-2.db")).connect("TPHCV");
  assert.deepEqual([hand.bonuses[1][1], hand.words[0].points], ["TL", 2]);
});

test("a game database of schema 1", async (t) => {
  const ann = await playerOf(t, "games-1.db");
  assert.equal((await ann.call("history")).games[0].best_word, "PINES");
  const { players, settings, hand } = await ann.connect("GSQHL");
  assert.deepEqual(
    players.map(({ name }) => name),
    ["Ann", "Keen bot"],
  );
  assert.deepEqual([settings.target, hand.words[0].word], [50, "HOTELS"]);
});
