import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, gather, safeWords, Server, solo, temporaryFolder } from "../support/server.js";

const board = "ATEE/APYO/TINU/EDSE";

test("the server judges words, and ends the round by its own clock", async (t) => {
  const server = await Server.start(t);
  const you = await solo(server, { board, settings: { seconds: 3 } });
  const verdicts = [];
  for (const word of ["pines", "PINES", "dates", "tepee", "at", "tinse"])
    verdicts.push((await you.say(word)).verdict);
  assert.deepEqual(verdicts, [
    "valid",
    "repeat",
    "not-adjacent",
    "die-reused",
    "too-short",
    "not-a-word",
  ]);
  assert.doesNotMatch(you.heard, /PINS|answers/);

  const { results } = await you.phase("results");
  assert.equal(results.lists[0].points, 2);
  assert.ok(results.answers.some(({ word }) => word === "PINS"));
  assert.match((await you.say("pins")).message, /over/);
  assert.equal(await server.stop("SIGTERM"), 0);
});

test("a replay has the time of its rules, and its own size in the history", async (t) => {
  const you = await solo(await Server.start(t), {
    board: "cat/sxx",
    settings: { rules: "word-hunt" },
  });
  await you.say("cat");
  you.send("finish");
  await you.phase("results");
  const [{ settings, rows, cols }] = (await you.call("history")).games;
  assert.deepEqual([settings.seconds, rows, cols], [80, 2, 3]);
});

test("a pause hides the board and stops the clock", async (t) => {
  const you = await solo(await Server.start(t), { board });
  you.send("pause");
  const paused = await you.phase("paused");
  assert.equal(paused.hand.board, null);
  assert.match((await you.say("pines")).message, /paused/);
  await sleep(100);
  assert.equal((await you.connect(you.code)).left_ms, paused.left_ms);
});

test("boards are of the density asked for, and the day's is everyone's", async (t) => {
  const server = await Server.start(t);
  const commonWords = async (density) =>
    (await solo(server, { settings: { density } })).room.hand.common_words;
  for (let i = 0; i < 5; i++) {
    const [sparse, normal, rich] = [
      await commonWords("sparse"),
      await commonWords("normal"),
      await commonWords("rich"),
    ];
    assert.ok(sparse >= 20 && sparse < normal && normal < rich, `${sparse} ${normal} ${rich}`);
  }
  const daily = async (settings) => (await solo(server, { daily: true, settings })).room.hand.board;
  assert.deepEqual(await daily({}), await daily({ size: 6 }));
  const peeker = await solo(server, { daily: true });
  assert.equal((await peeker.call("play", { daily: true })).code, peeker.code);
  peeker.send("finish");
  const { answers } = (await peeker.phase("results")).results;
  await peeker.connect((await peeker.call("play", { daily: true })).code);
  await peeker.say(answers[0].word);
  peeker.send("finish");
  await peeker.phase("results");
  const { games, bests } = await peeker.call("history");
  assert.deepEqual([games.length, bests.length], [1, 0]);

  const french = await solo(server, { board: "COTE/XXXX/", settings: { language: "fr" } });
  assert.equal((await french.say("côté")).word, "COTE");
});

test("offensive words are nowhere unless the host allows them", async (t) => {
  const server = await Server.start(t);
  for (const allow_offensive of [false, true]) {
    const you = await solo(server, {
      board: "SHIT/XXXS/",
      opponent: "perfect",
      settings: { allow_offensive },
    });
    assert.equal((await you.say("shits")).verdict === "valid", allow_offensive);
    you.send("finish");
    const { results } = await you.phase("results");
    assert.equal(/"SHITS?"/.test(JSON.stringify(results)), allow_offensive);
  }
});

test("words cancel, a host can accept one, and a game runs to its target", async (t) => {
  const server = await Server.start(t);
  const {
    code,
    clients: [ann, bob],
  } = await gather(server, ["Ann", "Bob"], { target: 1 });
  ann.send("start");
  assert.equal((await ann.phase("countdown")).hand.board, null);
  assert.match((await ann.say("cat")).message, /not begun/);
  const [{ hand }] = await Promise.all([ann.phase("playing"), bob.phase("playing")]);
  const [shared, own] = safeWords(hand.board);
  await ann.say(shared.word);
  await bob.say(shared.word);
  await bob.say(own.word);
  const rows = hand.board.flatMap((row) => [row.join(""), [...row].reverse().join("")]);
  let nonsense;
  for (const row of rows)
    nonsense ??= (await ann.say(row)).verdict === "not-a-word" ? row.toUpperCase() : undefined;

  const late = await Client.of(server);
  await late.call("join", { code, name: "Late" });
  assert.equal((await late.connect(code)).hand, null);
  assert.match((await late.say(own.word)).message, /next round/);
  await ann.next(({ counts }) => counts?.[2] === 2);
  assert.ok(!ann.heard.includes(`"${own.word}"`) && !late.heard.includes(`"${shared.word}"`));

  ann.send("finish");
  const before = await bob.phase("results");
  assert.equal(before.results.lists[0].words[0].reason, "Bob found it too");
  assert.equal(before.results.lists[1].points, own.points);
  ann.send("accept", { word: nonsense });
  const after = await bob.next(({ results }) => results?.lists[0].refused.length === 0);
  assert.ok(after.players[0].total > before.players[0].total);
  assert.ok(after.results.winners.length > 0);

  bob.send("leave");
  assert.deepEqual(
    (await ann.next(({ players }) => players?.length === 2 && players[1].name === "Late")).results
      .winners,
    after.results.winners,
  );

  ann.send("start");
  const next = await late.phase("countdown");
  assert.deepEqual([next.round_of_game, ...next.players.map(({ total }) => total)], [1, 0, 0]);
  assert.notEqual(next.hand, null);
  assert.match((await late.say(own.word, 1)).message, /that round is over/);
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

test("a room passes on when its host is away, and closes when all are", async (t) => {
  const server = await Server.start(t, "--idle-time", "2s");
  const {
    code,
    clients: [ann, bob],
  } = await gather(server, ["Ann", "Bob"]);
  ann.socket.terminate();
  await bob.next(({ host, you }) => host && host === you);
  bob.socket.terminate();
  while ((await bob.call("join", { code })).status === 200) await sleep(100);
  assert.equal((await bob.connect(code)).type, "gone");
});

test("the paper game is settled with reasons, and words have definitions", async (t) => {
  const you = await Client.of(await Server.start(t));
  const players = [
    { name: "Ann", words: "1. pines\n2. Pins, dates" },
    { name: "Bob", words: "pins" },
  ];
  const { lists } = await you.call("paper", { board, players });
  assert.deepEqual(
    lists[0].words.map(({ verdict }) => verdict),
    ["valid", "shared", "not-adjacent"],
  );
  assert.deepEqual(
    lists.map(({ points }) => points),
    [2, 0],
  );

  const headwords = async (word) =>
    (await you.call("define", { word })).definitions.map(({ headword }) => headword);
  assert.deepEqual(await headwords("MICE"), ["mouse"]);
  assert.ok((await headwords("PINING")).includes("pine"));
  assert.deepEqual(await headwords("../etc"), []);
});
