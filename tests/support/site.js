// A web host that knows nothing of the game: it serves a folder under a path.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, extname, join } from "node:path";
import { program } from "./server.js";

export const built = (name) => join(dirname(program), name);

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
  ".txt": "text/plain",
};

export class Site {
  static base = "/some%20class/games/";
  /** The name and size of each file that was sent. Nothing is compressed, and a cached copy is always checked. */
  sent = [];
  isDown = false;
  /** A pattern for files that are not found. */
  lacks;

  static async start(test, folder = process.env.BOGGLE_SITE ?? built("site")) {
    const site = Object.assign(new Site(), { folder });
    const host = createServer((request, response) => site.serve(request, response));
    test.after(() => {
      host.close();
      host.closeAllConnections();
    });
    await once(host.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${host.address().port}${Site.base}`;
    return site;
  }

  at(path) {
    return `${this.url}#${path}`;
  }

  serve(request, response) {
    if (this.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, this.url);
    const name = pathname.slice(Site.base.length) || "index.html";
    const file = join(this.folder, name);
    if (
      !pathname.startsWith(Site.base) ||
      this.lacks?.test(name) ||
      !existsSync(file) ||
      !statSync(file).isFile()
    )
      return response.writeHead(404).end();
    const bytes = readFileSync(file);
    const tag = `"${createHash("sha1").update(bytes).digest("hex")}"`;
    response.setHeader("ETag", tag).setHeader("Cache-Control", "no-cache");
    if (request.headers["if-none-match"] === tag) return response.writeHead(304).end();
    this.sent.push({ name, size: bytes.length });
    response.setHeader("Content-Type", types[extname(name)] ?? "application/octet-stream");
    response.end(bytes);
  }
}
