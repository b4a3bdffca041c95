// What the build gives a bundling script, and what both scripts put beside their code.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";

export const [folder = "", module = "", data = "", packs = "", version = ""] =
  process.argv.slice(2);

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

export const text = (path: string): string => (existsSync(path) ? readFileSync(path, "utf8") : "");
export const gzipped = (path: string): Uint8Array => gzipSync(readFileSync(path), { level: 9 });

export const languages = readdirSync(packs).flatMap(
  (name) => /^(\w+)\.pack$/.exec(name)?.[1] ?? [],
);
export const pack = (code: string): Buffer => readFileSync(join(packs, `${code}.pack`));

/** They stand between a pack's first line and a zero. */
export const noticesIn = (code: string): string =>
  /\n([^\0]*)/.exec(gunzipSync(pack(code)).toString())?.[1] ?? "";

export function write(name: string, contents: string | Uint8Array): void {
  writeFileSync(join(folder, name), contents);
}

/** Fluent's package names its licence, and has no copy. */
const licenceOf = (name: string): string =>
  text(
    name === "@fluent/bundle"
      ? "/usr/share/common-licenses/Apache-2.0"
      : `node_modules/${name}/LICENSE`,
  );

/** The build takes this file as the sign that the folder is whole, so it is written last. */
export function writeNotices(packages: string[], modules: string[], otherWords = ""): void {
  const compiledIn = ["csv", "fast-float", "fmt", "utf8proc", "xxhash"].map(
    (name) => `lib${name}-dev`,
  );
  const notices = [
    ["boggle", text("LICENSE")],
    ["The English words", noticesIn("en")],
    ...(otherWords ? [["The other languages' words", otherWords]] : []),
    ...[...packages, ...compiledIn, "nlohmann-json3-dev"].map((name) => [
      name,
      text(`/usr/share/doc/${name}/copyright`),
    ]),
    ...modules.map((name) => [name, licenceOf(name)]),
    [
      "Emscripten",
      "Its C library is under the MIT licence, and its C++ library under Apache 2.0 with the LLVM exception.\n",
    ],
  ];
  write(
    "notices.txt",
    notices.map(([name, notice]) => `==== ${name} ====\n\n${notice}`).join("\n"),
  );
}
