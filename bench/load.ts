// Starts a server on loopback, fills its rooms with players who each send a word a second, and
// reports how long the verdicts take.  scripts/load [ROOMS [SECONDS]]

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import type { Incoming, Tiles } from "../web/src/net/protocol";

const program = "build/boggle";
const [rooms = 100, seconds = 30] = process.argv.slice(2).map(Number);
const playersInRoom = 10;

interface Player {
  socket: WebSocket;
  board: Promise<Tiles>;
  sentAt: number[];
}

const delays: number[] = [];
let accepted = 0;

async function post(url: string, body: object, cookie = ""): Promise<Response> {
  const headers = { "Content-Type": "application/json", Cookie: cookie };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

async function connect(host: string, code: string, cookie: string): Promise<Player> {
  const socket = new WebSocket(`ws://${host}/ws/${code}`, { headers: { Cookie: cookie } });
  const sentAt: number[] = [];
  const board = new Promise<Tiles>((resolve) =>
    socket.on("message", (data: Buffer) => {
      const text = data.toString();
      if (text.startsWith('{"type":"progress"')) return;
      const message = JSON.parse(text) as Incoming;
      if (message.type === "room" && message.hand?.board) resolve(message.hand.board);
      if (message.type !== "verdict") return;
      delays.push(performance.now() - (sentAt[message.id] ?? NaN));
      if (message.verdict === "valid") accepted++;
    }),
  );
  await once(socket, "open");
  return { socket, board, sentAt };
}

async function fillRoom(host: string): Promise<Player[]> {
  const players: Player[] = [];
  let code = "";
  while (players.length < playersInRoom) {
    const hello = await post(`http://${host}/api/hello`, {});
    await hello.text();
    const cookie = hello.headers.get("set-cookie")?.split(";")[0] ?? "";
    const body = { code, name: `Player ${players.length}`, settings: { seconds: 3600 } };
    const joined = await post(`http://${host}/api/${code ? "join" : "rooms"}`, body, cookie);
    ({ code } = (await joined.json()) as { code: string });
    players.push(await connect(host, code, cookie));
  }
  players[0]?.socket.send('{"type":"start"}');
  return players;
}

function wordsOf(board: Tiles): string[] {
  const text = board.map((row) => row.join(" ")).join("/");
  return execFileSync(program, ["solve", "--list", text]).toString().trim().split("\n");
}

/** One loop sends for all: a timer for each player would cost more than the sending. */
async function play(hands: [Player, string[]][]): Promise<void> {
  const turns = hands
    .map((hand) => ({ hand, at: 1000 * Math.random() }))
    .sort((a, b) => a.at - b.at);
  const start = performance.now();
  for (let id = 0; id < seconds; id++)
    for (const {
      hand: [{ socket, sentAt }, words],
      at,
    } of turns) {
      const wait = start + 1000 * id + at - performance.now();
      if (wait > 0) await sleep(wait);
      sentAt[id] = performance.now();
      socket.send(JSON.stringify({ type: "word", id, round: 1, word: words[id % words.length] }));
    }
}

async function measure(host: string): Promise<void> {
  const tables: Player[][] = [];
  while (tables.length < rooms) tables.push(await fillRoom(host));
  const hands: [Player, string[]][] = [];
  for (const players of tables) {
    const words = wordsOf((await players[0]?.board) ?? []);
    for (const player of players) hands.push([player, words]);
  }
  const ownDelay = monitorEventLoopDelay({ resolution: 1 });
  // Pages would have pinged all along. Without this, each room would change its host twice.
  for (const [first] of tables) first?.socket.send('{"type":"ping"}');
  await sleep(1000);
  ownDelay.enable();
  await play(hands);
  await sleep(2000);

  delays.sort((a, b) => a - b);
  const at = (share: number): string =>
    (delays[Math.floor(share * (delays.length - 1))] ?? NaN).toFixed(1);
  console.log(`${hands.length} players in ${rooms} rooms for ${seconds} s`);
  console.log(
    `${delays.length} of ${hands.length * seconds} words were answered, and ${accepted} stored`,
  );
  console.log(`verdict in ms: median ${at(0.5)}, 99% ${at(0.99)}, worst ${at(1)}`);
  console.log(`this client's own longest stall: ${(ownDelay.max / 1e6).toFixed(1)} ms`);
}

const folder = mkdtempSync(join(tmpdir(), "boggle-load-"));
const server = spawn(program, ["serve", "--port", "0", "--db", join(folder, "games.db")]);
process.on("exit", () => {
  server.kill("SIGKILL");
  rmSync(folder, { recursive: true });
});
await measure(/127[\d.:]+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "");
const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1];
console.log(`server's peak memory: ${Math.round(Number(peak) / 1024)} MB`);
process.exit();
