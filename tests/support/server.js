// The real server, in a folder of its own, and a client for it that is no browser.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import WebSocket from "ws";

export const program = process.env.BOGGLE_PROGRAM ?? "build/boggle";

export function temporaryFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "boggle-test-"));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

const bannedList = ["en", "sensitive/en"]
  .map((name) =>
    readFileSync(new URL(`../../src/dictionary/offensive/${name}.txt`, import.meta.url), "utf8"),
  )
  .join("");
const bannedPatterns = bannedList.replace(/#.*/g, "").trim().replaceAll("*", ".*").split(/\s+/);
export const banned = new RegExp(`^(${bannedPatterns.join("|")})$`, "i");

/** The everyday words of a board, longest first. No game bans any of them. */
export function safeWords(rows) {
  const board = rows.map((row) => row.join(" ")).join("/");
  const { words } = JSON.parse(execFileSync(program, ["solve", "--json", board]));
  return words
    .filter(({ word, rarity, spellings }) => rarity <= 35 && !spellings && !banned.test(word))
    .sort((a, b) => b.word.length - a.word.length);
}

export class Server {
  port = 0;
  /** Where requests come from. */
  localAddress = "127.0.0.1";
  log = "";

  constructor(command, db) {
    this.command = command;
    this.db = db;
  }

  static async start(test, ...options) {
    const server = new Server(program, join(temporaryFolder(test), "games.db"));
    test.after(() => server.stop("SIGKILL"));
    await server.run(...options);
    return server;
  }

  async run(...options) {
    this.process = spawn(
      this.command,
      ["serve", "--port", this.port, "--db", this.db, ...options],
      {
        stdio: ["ignore", "pipe", "pipe"],
        env: this.env,
      },
    );
    this.exit = once(this.process, "close");
    this.process.stderr.setEncoding("utf8").on("data", (text) => {
      this.log += text;
      // What is not a line of the log may be a sanitizer's report.
      if (!/^\d{4}-/.test(text)) process.stderr.write(text);
    });
    const [line] = await Promise.race([once(this.process.stdout, "data"), this.exit]);
    this.greeting = String(line);
    if (typeof line === "number" || line === null) throw new Error(this.log);
    [this.url, this.port] = /http:\S+:(\d+)/.exec(line);
  }

  async logged(pattern) {
    while (!pattern.test(this.log)) await once(this.process.stderr, "data");
  }

  at(path) {
    return this.url + path;
  }

  /** Returns the exit code. */
  async stop(signal) {
    this.process.kill(signal);
    return (await this.exit)[0];
  }

  /** Unlike fetch, this can send any Host. */
  async request(method, path, headers = {}, body = "") {
    const [response] = await once(
      request(this.url + path, {
        method,
        headers,
        agent: false,
        localAddress: this.localAddress,
      }).end(body),
      "response",
    );
    let text = "";
    for await (const piece of response.setEncoding("utf8")) text += piece;
    return { status: response.statusCode, headers: response.headers, text };
  }
}

export class Client {
  static async of(server) {
    const client = new Client();
    client.server = server;
    client.cookie = (await client.call("hello")).headers["set-cookie"][0].split(";")[0];
    return client;
  }

  async call(route, body = {}) {
    const headers = { "Content-Type": "application/json", Cookie: this.cookie ?? "" };
    const response = await this.server.request(
      "POST",
      `/api/${route}`,
      headers,
      JSON.stringify(body),
    );
    return { ...response, ...JSON.parse(response.text) };
  }

  /** Resolves with the first message. */
  connect(code) {
    const inbox = (this.inbox = []);
    const heard = (this.heard = []);
    this.socket = new WebSocket(this.server.at(`/ws/${code}`), {
      headers: { Cookie: this.cookie },
    });
    this.socket.on("error", () => {});
    this.socket.on("message", (text) => {
      heard.push(JSON.parse(text));
      inbox.push(JSON.parse(text));
    });
    return this.next(() => true);
  }

  /** Skips to the next message that passes the test. */
  async next(test) {
    for (;;) {
      while (this.inbox.length > 0) {
        const message = this.inbox.shift();
        if (message.type === "room") this.room = message;
        if (test(message)) return message;
      }
      await once(this.socket, "message");
    }
  }

  phase(name) {
    return this.next(({ phase }) => phase === name);
  }

  send(type, fields = {}) {
    this.socket.send(JSON.stringify({ type, ...fields }));
  }

  /** Resolves with the answer. */
  ask(type, fields = {}) {
    const id = (this.lastId = (this.lastId ?? 0) + 1);
    this.send(type, { id, ...fields });
    return this.next((message) => message.id === id);
  }

  say(word, round = this.room.round) {
    return this.ask("word", { round, word });
  }
}

/** A room with these people in it. The first is the host. */
export async function gather(server, names, settings = {}) {
  const clients = [];
  let code;
  for (const name of names) {
    const client = await Client.of(server);
    ({ code } = await (code
      ? client.call("join", { code, name })
      : client.call("rooms", { name, settings })));
    await client.connect(code);
    clients.push(client);
  }
  return { code, clients };
}

/** A solo game that has begun. */
export async function solo(server, request) {
  const client = await Client.of(server);
  client.code = (await client.call("play", request)).code;
  await client.connect(client.code);
  return client;
}
