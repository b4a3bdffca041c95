import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { gather, program, Server, solo } from "../support/server.js";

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
  const you = await solo(server, {});
  const refusal = await you.call("play", { settings: { size: 7 } });
  assert.deepEqual([refusal.status, refusal.error.startsWith('"size"')], [400, true]);
  assert.match((await you.call("paper", { board: "a".repeat(70_000) })).error, /64 KiB/);
  assert.match(
    (await server.request("POST", "/api/hello", json, "[".repeat(60_000))).text,
    /too deeply/,
  );
  you.socket.send("a".repeat(5000));
  assert.equal((await once(you.socket, "close"))[0], 1009);
});

test("another device has limits that the server's own machine has not", async (t) => {
  const server = await Server.start(t);
  const refusalFor = async (address) => {
    server.localAddress = address;
    for (let batch = 0; batch < (address === "127.0.0.1" ? 60 : 600); batch++) {
      const pages = await Promise.all(
        Array.from({ length: 30 }, () => server.request("HEAD", "/")),
      );
      if (pages.some(({ status }) => status !== 200)) return { batch, pages };
    }
  };
  const { batch, pages } = await refusalFor("127.0.0.2");
  assert.ok(batch >= 33 && pages.some(({ status }) => status === 429));
  assert.equal(await refusalFor("127.0.0.1"), undefined);

  for (const [localAddress, expected] of [
    ["127.0.0.3", /512 connections/],
    ["127.0.0.1", /<title>/],
  ]) {
    const silent = Array.from({ length: 512 }, () =>
      connect({ port: server.port, host: "127.0.0.1", localAddress }),
    );
    await Promise.all(silent.map((socket) => once(socket, "connect")));
    server.localAddress = localAddress;
    assert.match((await server.request("GET", "/")).text, expected);
    for (const socket of silent) socket.destroy();
  }
});

test("the owner sets limits on rooms, their idle time and connections", async (t) => {
  const limits = "--max-rooms 1 --idle-time 500ms --max-connections 4";
  const server = await Server.start(t, ...limits.split(" "));
  const first = await solo(server, {});
  assert.match((await first.call("rooms", { name: "A" })).error, /limit of 1 room/);
  first.socket.terminate();
  while ((await first.call("join", { code: first.code })).status === 200) await sleep(100);
  await solo(server, {});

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
      players?.[1]?.present === false && ann.heard.some((message) => message.players?.[1]?.present),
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
