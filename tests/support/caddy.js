// Caddy on loopback, with the Caddyfile that we ship and a certificate from its own local authority.

import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort, Server, temporaryFolder } from "./server.js";

/** Returns a server, the options that it runs with, and its public address. */
export async function serveThroughCaddy(test, program = "caddy") {
  const host = `boggle.localhost:${await freePort()}`;
  const url = `https://${host}/play`;
  const options = ["--public-url", url, "--trusted-proxy", "127.0.0.1"];
  const server = await Server.start(test, ...options);

  const folder = temporaryFolder(test);
  const site = readFileSync(new URL("../../deploy/Caddyfile", import.meta.url), "utf8")
    .replace("boggle.example {", `${host} {\nbind 127.0.0.1`)
    .replace("8642", server.port);
  const settings = [
    "admin off",
    "local_certs",
    "skip_install_trust",
    "auto_https disable_redirects",
  ];
  writeFileSync(join(folder, "Caddyfile"), `{\n${settings.join("\n")}\n}\n${site}`);
  const caddy = spawn(program, ["run"], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder },
    stdio: ["ignore", "ignore", "pipe"],
  });
  test.after(() => caddy.kill("SIGKILL"));
  await new Promise((resolve, reject) => {
    let log = "";
    caddy.on("error", reject).on("exit", () => reject(new Error(log)));
    caddy.stderr.on("data", (text) => (log += text).includes("certificate obtained") && resolve());
  });
  return { server, options, url };
}
