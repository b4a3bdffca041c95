// What the page must know for itself, held against the real program.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import ts from "typescript";
import { importPage, pageSource } from "../support/page_code.js";
import { Client, gather, program, Server, solo, temporaryFolder } from "../support/server.js";

/** Plays through every route and kind of message, and returns each with the type it should have. */
async function conversation(server) {
  const said = [];
  const call = async (client, route, body = {}) => {
    const { status, text } = await client.call(route, body);
    assert.equal(status, 200, text);
    said.push([`Routes["${route}"]["request"]`, body]);
    said.push([`Routes["${route}"]["response"]`, JSON.parse(text)]);
  };
  const send = (client, message) => {
    said.push(["Outgoing", message]);
    client.socket.send(JSON.stringify(message));
  };

  const settings = { language: "fr" };
  const you = await solo(server, { board: "cote/xxxx", opponent: "perfect", settings });
  send(you, {
    type: "word",
    id: 1,
    round: 1,
    word: "cote",
    path: [0, 1, 2, 3].map((col) => [0, col]),
  });
  send(you, { type: "word", id: 2, round: 9, word: "cote" });
  for (const type of ["ping", "hint", "pause", "resume", "finish"]) send(you, { type, id: 3 });
  await you.phase("results");
  await call(you, "hello");
  await call(you, "history");
  await call(you, "define", { settings: {}, word: "mice" });
  await call(you, "paper", { settings, board: "quit", players: [{ name: "A", words: "qui x" }] });
  await call(you, "paper", {
    settings: { rules: "ruzzle" },
    board: "c:dla/ts",
    order: "swipe",
    through: [0, 0],
  });
  await call(you, "play", { settings: {}, daily: true, opponent: "child" });
  await call(you, "games");
  await call(you, "export");
  await call(you, "import", { ...said.at(-1)[1], first: 0, more: false });
  const reader = await solo(server, { puzzle: true, number: 2 });
  send(reader, { type: "finish" });
  const { link } = (await reader.phase("results")).puzzle;
  await call(reader, "play", { settings: {}, puzzle: true, number: 2 });
  await call(reader, "puzzles", { settings: {} });
  await call(reader, "answers", { settings: {}, day: "2026-01-01" });
  await call(you, "play", {
    settings: {},
    link: Object.fromEntries(new URL(link, server.url).searchParams),
  });
  await call(you, "rooms", { settings, name: "A" });

  const {
    code,
    clients: [ann, bob],
  } = await gather(server, ["Ann", "Bob"]);
  const [cy, laptop] = [await Client.of(server), await Client.of(server)];
  await call(cy, "join", { code, name: "Cy" });
  await call(laptop, "join", { code, name: "Cy", reclaim: true });
  send(ann, { type: "deny", claim: said.at(-1)[1].claim });
  await call(cy, "seat-key", { code });
  await call(laptop, "join", { code, key: said.at(-1)[1].key });
  send(ann, { type: "handicap", seat: bob.room.you, min_length: 4, extra_points: 2 });
  send(ann, { type: "settings", settings: { seconds: 0 }, rules: "classic" });
  send(ann, { type: "computer", level: "child", tag: 7 });
  send(ann, { type: "remove", seat: bob.room.you });
  send(ann, { type: "accept", word: "X" });
  for (const type of ["start", "leave"]) send(ann, { type });
  for (const client of [ann, bob]) await client.next(({ type }) => type === "gone");
  return [
    ...said,
    ...[you, reader, ann, bob].flatMap(({ heard }) => heard.map((m) => ["Incoming", m])),
  ];
}

test("protocol.ts has every field that the server sends, and no other", async (t) => {
  const folder = temporaryFolder(t);
  const book = spawnSync(program, ["puzzle", "--json", "--themes", "-"], {
    input: "2026-01-01\nsnow",
  });
  writeFileSync(`${folder}/puzzles.json`, book.stdout);
  const said = await conversation(await Server.start(t, "--puzzles", `${folder}/puzzles.json`));
  copyFileSync(`${pageSource}/net/protocol.ts`, `${folder}/protocol.ts`);
  // The compiler refuses a literal with a field too many, as well as one too few.
  const lines = said.map(([type, value], i) => `const v${i}: ${type} = ${JSON.stringify(value)};`);
  writeFileSync(
    `${folder}/said.ts`,
    `import type { Incoming, Outgoing, Routes } from "./protocol";\n${lines.join("\n")}`,
  );
  const options = { strict: true, lib: ["lib.es5.d.ts"], types: [] };
  assert.deepEqual(
    ts
      .getPreEmitDiagnostics(ts.createProgram([`${folder}/said.ts`], options))
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n")),
    [],
  );

  const optional = readFileSync(`${pageSource}/net/protocol.ts`, "utf8").match(/\w+(?=\?:)/g);
  const all = JSON.stringify(said);
  assert.deepEqual(
    optional.filter((field) => !all.includes(`"${field}":`)),
    [],
  );
});

test("the page lights a whole path for just the words that the engine can trace", async () => {
  const { trace, spell } = await importPage("board/path");

  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const several = (count, make) => Array.from({ length: count }, make);
  const faces = ["A", "B", "C", "Qu", "Th", "#"];
  const verdicts = new Set();
  for (let round = 0; round < 30; round++) {
    const cols = 2 + below(4);
    const tiles = several(1 + below(4), () => several(cols, () => faces[below(6)]));
    const words = several(60, () => several(1 + below(5), () => faces[below(5)]).join(""));
    const board = tiles.map((row) => `${row.join(" ")}/`).join("");
    const args = ["check", "--json", "--min-length", "1", "--board", board, ...words];
    for (const { word, verdict } of JSON.parse(spawnSync(program, args).stdout).words) {
      const { path, isWhole } = trace(tiles, word);
      assert.equal(isWhole, ["valid", "not-a-word"].includes(verdict), `${word} on ${board}`);
      if (isWhole) assert.equal(spell(tiles, path), word);
      verdicts.add(verdict);
    }
  }
  assert.equal(verdicts.size, 5);
});

test("a board can be typed in every language, in capitals or not", async (t) => {
  const { gridOf, typedInto } = await importPage("board/grid");
  const client = await Client.of(await Server.start(t));
  for (const language of (await client.call("hello")).languages) {
    const boards = spawnSync(program, [
      "roll",
      "--language",
      language,
      "--count",
      "40",
      "--seed",
      "1",
      "--json",
    ]);
    for (const { board } of JSON.parse(boards.stdout).boards) {
      const tiles = board.match(/Qu|\p{L}/gu);
      const text = tiles.join("");
      for (const typed of [text, text.toLocaleLowerCase(language), text.normalize("NFD")]) {
        const { grid } = typedInto(gridOf("____/____/____/____", language), [0, 0], typed, {
          language,
          hasQu: tiles.includes("Qu"),
        });
        assert.deepEqual(
          grid.flat().map(({ tile }) => tile),
          tiles.map((tile) => tile.replace("Qu", "Q")),
          typed,
        );
      }
    }
  }
});
