import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client, gather, safeWords, Server, solo, temporaryFolder } from "../support/server.js";

const board = "ATEE/APYO/TINU/EDSE";

test("the server judges words, and ends the round by its own clock", async (t) => {
  const server = await Server.start(t);
  const you = await solo(server, { board, settings: { seconds: 2 } });
  assert.equal((await you.say("pines")).verdict, "valid");

  const { results } = await you.phase("results");
  assert.equal(results.lists[0].points, 2);
  assert.ok(results.answers.some(({ word }) => word === "PINS"));
  assert.match((await you.say("pins")).message, /over/);
});

test("only Boggle's rules strike a word that two players found", async (t) => {
  const server = await Server.start(t);
  for (const rules of ["classic", "big", "word-hunt", "ruzzle"]) {
    const you = await solo(server, { board, opponent: "perfect", settings: { rules } });
    const { points } = await you.say("pines");
    you.send("finish");
    const { results } = await you.phase("results");
    assert.equal(results.lists[0].points, ["classic", "big"].includes(rules) ? 0 : points, rules);
  }
});

test("a message that is sent twice acts once, even across a restart", async (t) => {
  const server = await Server.start(t);
  const {
    code,
    clients: [ann],
  } = await gather(server, ["Ann"]);
  const add = async (tag) =>
    assert.equal((await ann.ask("computer", { level: "child", tag })).type, "done");
  for (const tag of [1, 1, 2]) await add(tag);
  await server.stop("SIGKILL");
  await server.run();
  await ann.connect(code);
  await add(2);
  assert.equal((await ann.connect(code)).players.length, 3);
});

test("SIGTERM ends it cleanly, even in mid-round", async (t) => {
  const server = await Server.start(t);
  await solo(server, { board });
  assert.equal(await server.stop("SIGTERM"), 0);
});

test("the date and the languages are the machine's", async (t) => {
  const server = await Server.start(t);
  const french = await solo(server, { board: "COTE/XXXX/", settings: { language: "fr" } });
  assert.equal((await french.say("côté")).word, "COTE");
  const { today } = await french.call("hello");
  assert.ok(Math.abs(new Date(`${today}T12:00`) - Date.now()) < 13 * 3600_000, today);
});

test("every acknowledged word survives kill -9, even into another word list", async (t) => {
  const server = await Server.start(t);
  const you = await solo(server, { board, opponent: "keen" });
  const words = ["PINES", "PINS", "TIDE", "PAT"];
  for (const word of words) await you.say(word);
  await server.stop("SIGKILL");
  const list = join(temporaryFolder(t), "words.txt");
  writeFileSync(list, "tide\nside\n");
  await server.run("--dict", list);

  const { hand, left_ms: left, players } = await you.connect(you.code);
  assert.deepEqual(
    hand.words.map(({ word }) => word),
    words,
  );
  assert.ok(left > 0 && left <= 180_000);
  assert.equal(players[1].name, "Keen bot");
  you.send("finish");
  assert.ok((await you.phase("results")).results.lists[1].raw_points > 10);
  await server.stop("SIGKILL");
  await server.run();
  const { games, bests } = await you.call("history");
  assert.deepEqual([games.length, games[0].raw_points, games[0].best_word], [1, 5, "PINES"]);
  assert.deepEqual(bests, [], "a replay is no personal best");
  assert.deepEqual((await (await Client.of(server)).call("history")).games, []);
});

test("a closed room is gone for good, and its games stay", async (t) => {
  const server = await Server.start(t);
  const you = await solo(server, {});
  await you.say(safeWords(you.room.hand.board)[0].word);
  you.send("finish");
  you.send("leave");
  await you.next(({ type }) => type === "gone");
  await server.stop("SIGKILL");
  await server.run();
  assert.equal((await you.connect(you.code)).type, "gone");
  const { games, bests } = await you.call("history");
  assert.deepEqual([games.length, bests], [1, games]);
  assert.ok(Math.abs(games[0].ended_at - Date.now() / 1000) < 600);
});

test("words have definitions", async (t) => {
  const you = await Client.of(await Server.start(t));
  const headwords = async (word) =>
    (await you.call("define", { word })).definitions.map(({ headword }) => headword);
  assert.deepEqual(await headwords("MICE"), ["mouse"]);
  assert.deepEqual(await headwords("HIS"), []);
  assert.match(JSON.stringify(await you.call("define", { word: "CHESS" })), /board game/);
  assert.ok((await headwords("PINING")).includes("pine"));
  assert.deepEqual(await headwords("../etc"), []);
});
