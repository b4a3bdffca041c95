// Fills a folder with the npm package, ready for `npm pack`.

import { build, type Plugin } from "esbuild";
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import {
  folder,
  gzipped,
  languages,
  module,
  pack,
  text,
  version,
  write,
  writeNotices,
} from "./inputs.js";

const others = languages.filter((code) => code !== "en");

// Bundlers follow only a literal name, and forgive a missing package only in a try block.
const importWords = `export const packaged = ${JSON.stringify(others)};
export async function importWords(language) {
  try {
    ${others.map((code) => `if (language === "${code}") return await import("boggle-words-${code}");`).join("\n")}
  } catch {}
  throw new Error();
}`;

const generated: Plugin = {
  name: "generated",
  setup(bundler) {
    bundler.onResolve({ filter: /\.gz$/ }, ({ path }) => ({ path, namespace: "binary" }));
    bundler.onLoad({ filter: /./, namespace: "binary" }, ({ path }) => ({
      contents: path === "engine.gz" ? gzipped(module) : pack("en"),
      loader: "binary",
    }));
    bundler.onResolve({ filter: /^word-packages$/ }, ({ path }) => ({ path, namespace: "text" }));
    bundler.onLoad({ filter: /./, namespace: "text" }, () => ({ contents: importWords }));
  },
};

await build({
  entryPoints: ["bindings/js/src/index.ts"],
  outdir: folder,
  bundle: true,
  external: ["boggle-words-*"],
  splitting: true,
  format: "esm",
  target: "es2020",
  plugins: [generated],
});

execFileSync("node_modules/.bin/tsc", ["--project", "bindings/js/src", "--outDir", folder], {
  stdio: "inherit",
});
for (const name of ["arguments", "module"]) rmSync(join(folder, `${name}.d.ts`));

const forEachLanguage = (value: unknown): object =>
  Object.fromEntries(others.map((code) => [`boggle-words-${code}`, value]));
const manifest = {
  name: "boggle",
  version,
  description: "A very fast Boggle solver for Node and browsers, in WebAssembly",
  keywords: ["boggle", "word game", "solver", "wasm"],
  license:
    "MIT AND CC-BY-SA-4.0 AND LicenseRef-SCOWL AND LGPL-2.1-or-later AND BSD-2-Clause AND Unicode-DFS-2016 AND Apache-2.0 WITH LLVM-exception",
  type: "module",
  main: "./index.js",
  types: "./index.d.ts",
  exports: {
    ".": { types: "./index.d.ts", default: "./index.js" },
    "./package.json": "./package.json",
  },
  peerDependencies: forEachLanguage(`^${version}`),
  peerDependenciesMeta: forEachLanguage({ optional: true }),
  sideEffects: false,
  engines: { node: ">=18" },
};
write("package.json", JSON.stringify(manifest, null, 2));
write("README.md", text("docs/javascript.md").replace(/\[([^\]]+)\]\([\w-]+\.md[^)]*\)/g, "$1"));
write("LICENSE", text("LICENSE"));
writeNotices([], []);
