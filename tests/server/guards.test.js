import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { test } from "node:test";
import WebSocket from "ws";
import { Client, gather, program, Server, solo } from "../support/server.js";

const json = { "Content-Type": "application/json" };

test("only its own pages and its own names reach the server", async (t) => {
  const server = await Server.start(t);
  const status = async (...request) => (await server.request(...request)).status;
  const page = await server.request("GET", "/r/ABCDE");
  assert.match(page.headers["content-security-policy"], /default-src 'none'; script-src 'self';/);
  assert.equal(await status("GET", "/", { Host: "example.test" }), 403);
  assert.equal(await status("GET", "/", { Host: "192.168.1.5:80" }), 403);
  assert.equal(await status("GET", "/../games.db"), 404);
  assert.equal(
    await status("POST", "/api/hello", { ...json, Origin: "http://example.test" }, "{}"),
    403,
  );
  assert.equal(await status("POST", "/api/hello", { "Content-Type": "text/plain" }, "{}"), 400);
  assert.equal(await status("POST", "/api/history", json, "{}"), 403);
  const [error] = await once(
    new WebSocket(`ws://127.0.0.1:${server.port}/ws/X`, { origin: "http://example.test" }),
    "error",
  );
  assert.match(error.message, /403/);

  await server.stop("SIGTERM");
  await server.run("--lan");
  assert.equal(await status("GET", "/", { Host: "192.168.1.5:80" }), 200);
  assert.equal(await status("GET", "/", { Host: "example.test" }), 403);
});

test("bad input names its cause, and the server goes on", async (t) => {
  const server = await Server.start(t);
  const you = await Client.of(server);
  for (const [route, body, message] of [
    ["play", { settings: { size: 7 } }, /"size".*4 to 6/],
    ["play", { settings: { seconds: 1e30 } }, /"seconds"/],
    ["play", { settings: { rules: 3 } }, /"rules" must be text/],
    ["play", { opponent: "god" }, /levels/],
    ["play", { board: "a?/bc" }, /wildcards/],
    ["rooms", { name: " " }, /1 to 20/],
    ["rooms", { name: "a\u001b[2J" }, /control/],
    ["paper", { board: "a".repeat(81) }, /limit of 64 tiles/],
    ["paper", { board: "??/ab" }, /1 wildcard/],
    ["paper", { board: "ab/c" }, /row 2/],
    ["paper", { board: "ab/cd", players: [7] }, /"name"/],
    [
      "paper",
      { board: "ab/cd", players: [{ name: "A", words: "cab ".repeat(3001) }] },
      /3,000 words/,
    ],
    ["paper", { board: "a".repeat(70_000) }, /64 KiB/],
  ])
    assert.match((await you.call(route, body)).error, message);
  assert.match(
    (await server.request("POST", "/api/hello", json, "[".repeat(60_000))).text,
    /too deeply/,
  );

  const maze = await solo(server, {
    board: "AAAAAAA/AAAAAAA/AAAAAAA/XXXAXXX/AAAAAAA/XXXAXXX/AAAAAAA/XXXAXXA",
  });
  assert.match((await maze.say("a".repeat(38))).message, /time ran out/);

  const player = await solo(server, {});
  player.socket.send("nonsense");
  assert.match((await player.next(({ type }) => type === "error")).message, /JSON/);
  assert.match(await player.refusal("start"), /does not apply/);
  assert.match((await player.say("a".repeat(300))).message, /255 letters/);
  player.socket.send("a".repeat(5000));
  assert.equal((await once(player.socket, "close"))[0], 1009);
});

test("only a seat's holder gets in, and only the host is in charge", async (t) => {
  const server = await Server.start(t);
  const {
    code,
    clients: [ann, bob],
  } = await gather(server, ["Ann", "Bob"]);
  const stranger = await Client.of(server);
  assert.equal((await stranger.connect(code)).type, "gone");
  assert.equal((await stranger.call("join", { code, name: "ann" })).status, 409);
  assert.equal(
    (await stranger.call("join", { code: (await solo(server, {})).code, name: "X" })).status,
    404,
  );
  for (const type of ["start", "finish", "settings", "computer", "accept", "remove"])
    assert.match(await bob.refusal(type, { seat: 1 }), /only the host/);
  assert.ok(!bob.heard.includes(ann.cookie.split("=")[1]));

  for (let seats = 2; seats < 16; seats++) ann.send("computer", { level: "child" });
  assert.match(await ann.refusal("computer", { level: "child" }), /16 seats/);
  ann.send("remove", { seat: bob.room.you });
  assert.match((await bob.next(({ type }) => type === "gone")).message, /removed/);

  let guesses = 0;
  while ((await stranger.call("join", { code: "AAAAA" })).status === 404) guesses++;
  assert.ok(guesses <= 12);
  assert.equal((await stranger.call("join", { code })).status, 429);
  assert.equal((await ann.call("join", { code })).seated, true);
});

test("nothing gives away the answers to a board in play", async (t) => {
  const server = await Server.start(t);
  const {
    clients: [ann],
  } = await gather(server, ["Ann"], { density: "rich" });
  ann.send("start");
  const { board } = (await ann.phase("playing")).hand;
  const text = (rows) => rows.map((row) => row.join(" ")).join("/");
  const turned = board[0].map((_, col) => board.map((row) => row[col]));
  const padded = [...board.map((row) => [...row, "X"]), [..."XXXXX"]];
  const spy = await Client.of(server);
  for (const rows of [
    board,
    turned,
    padded,
    board.slice(1),
    [...turned.slice(2), [..."PERS"], [..."LATG"]],
  ]) {
    assert.equal(
      (await spy.call("paper", { board: text(rows), settings: { rules: "big" } })).status,
      403,
    );
    assert.equal((await spy.call("play", { board: text(rows) })).status, 403);
  }
  assert.equal((await spy.call("paper", { board: "JAZZ/QIXK/VOWF/BUMP" })).status, 200);
  assert.equal((await ann.call("paper", { board: "JAZZ/QIXK/VOWF/BUMP" })).status, 403);
  ann.send("finish");
  await ann.phase("results");
  assert.equal((await spy.call("paper", { board: text(board) })).status, 200);
});

test("rooms, connections and messages have limits", async (t) => {
  const server = await Server.start(t, "--max-rooms", "1", "--max-connections", "4");
  const you = await solo(server, {});
  assert.match((await you.call("rooms", { name: "A" })).error, /limit of 1 room/);
  for (let i = 0; i < 200; i++) you.send("ping");
  assert.match((await you.next(({ type }) => type === "error")).message, /20 a second/);

  const silent = Array.from({ length: 3 }, () => connect(server.port, "127.0.0.1"));
  await Promise.all(silent.map((socket) => once(socket, "connect")));
  assert.match((await server.request("GET", "/")).text, /limit of 4 connections/);
  for (const socket of silent) socket.destroy();
});

test("a client that does not read is dropped, and stalls nobody", async (t) => {
  const server = await Server.start(t);
  const {
    clients: [ann, deaf],
  } = await gather(server, ["Ann", "Deaf"]);
  deaf.socket.pause();
  const flood = setInterval(() => {
    for (let i = 0; i < 5000; i++) deaf.send("ping");
  }, 20);
  await ann.next(
    ({ players }) =>
      players?.[1]?.present === false &&
      ann.heard.includes('"Deaf","computer":false,"present":true'),
  );
  clearInterval(flood);
  ann.send("start");
  await ann.phase("countdown");
  deaf.socket.terminate();
});

test("a database that is in use, newer or not ours is refused and left alone", async (t) => {
  const server = await Server.start(t);
  const refusal = () =>
    spawnSync(program, ["serve", "--port", "0", "--db", server.db], {
      encoding: "utf8",
      timeout: 20_000,
    }).stderr;
  assert.match(refusal(), /another server is using it/);
  await server.stop("SIGTERM");
  assert.equal(statSync(server.db).mode & 0o077, 0);

  const sound = readFileSync(server.db);
  for (const [offset, message] of [
    [60, /newer boggle/],
    [68, /another program's/],
    [0, /not a database/],
  ]) {
    const altered = Buffer.from(sound);
    altered.writeUInt32BE(99, offset);
    writeFileSync(server.db, altered);
    assert.match(refusal(), message);
    assert.deepEqual(readFileSync(server.db), altered);
  }
});
