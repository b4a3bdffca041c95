// Fills a folder with the game as a static site. Each file but the page, the manifest and the
// service worker has its hash in its name, so no cache can mix two versions.

import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  data,
  gzipped,
  languages,
  module,
  noticesIn,
  pack,
  text,
  write,
  writeNotices,
} from "./inputs.js";

const hashOf = (contents: string | Uint8Array): string =>
  createHash("sha256").update(contents).digest("hex").slice(0, 10);

function publish(name: string, contents: string | Uint8Array): string {
  const published = name.replace(".", `-${hashOf(contents)}.`);
  write(published, contents);
  return published;
}

async function bundle(entry: string, constants: Record<string, unknown>): Promise<string[]> {
  const { outputFiles } = await build({
    entryPoints: [`web/src/${entry}`],
    outdir: ".",
    write: false,
    bundle: true,
    minify: true,
    target: "es2020",
    charset: "utf8",
    loader: { ".ftl": "text" },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  return outputFiles.map((file) => file.text);
}

// Gzipped here, since not every host compresses. Named .gz, some would unpack them on the way.
const files: Record<string, string> = { engine: publish("engine.bin", gzipped(module)) };
for (const code of languages) files[`words-${code}`] = publish(`words-${code}.bin`, pack(code));
for (const name of readdirSync(data).filter((name) => name.startsWith("meanings-")))
  files[name] = publish(`${name}.bin`, gzipped(join(data, name)));

// The page links to the notices, in place of the command that shows them.
const credits = text(join(data, "credits")).replace(/^`.*\n/m, "");
const [worker = ""] = await bundle("worker/main.ts", { DATA_FILES: files, CREDITS: credits });
const WORKER_FILE = publish("worker.js", worker);
const [script = "", style = ""] = await bundle("main.tsx", { IS_SITE: true, WORKER_FILE });
const shell = Object.fromEntries(
  Object.entries({
    "main.js": script,
    "main.css": style,
    "icon.svg": readFileSync("web/icon.svg"),
    "icon.png": readFileSync("web/site/icon.png"),
  }).map(([name, contents]) => [name, publish(name, contents)]),
);
const withPublishedNames = (source: string): string =>
  source.replace(/"\/?([\w.]+)"/g, (whole, name: string) =>
    shell[name] ? `"${shell[name]}"` : whole,
  );

const page = withPublishedNames(
  text("web/index.html").replace("<title>", () => `${text("web/site/head.html")}<title>`),
);
const manifest = withPublishedNames(text("web/site/manifest.json"));
write("index.html", page);
write("manifest.json", manifest);

const [serviceWorker = ""] = await bundle("offline/service_worker.ts", {
  PAGE: page,
  FIRST_FILES: [...Object.values(shell), WORKER_FILE, files["engine"], files["words-en"]],
  DATA_FILES: files,
});
write("service-worker.js", serviceWorker);

const others = languages
  .filter((code) => code !== "en")
  .map((code) => `-- ${code} --\n\n${noticesIn(code)}\n`);
writeNotices(["wordnet-base"], ["idb", "preact", "uqr", "@fluent/bundle"], others.join(""));
