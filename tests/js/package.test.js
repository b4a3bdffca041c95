// The npm tarball, installed into a project outside the checkout.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { desktop, see, startBrowser } from "../support/browser.js";
import { temporaryFolder } from "../support/server.js";
import { built, Site } from "../support/site.js";

const inSource = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const examplesIn = (page) =>
  [...readFileSync(inSource(page), "utf8").matchAll(/```js\n([^]*?)```/g)].map((match) => match[1]);

test("it works in Node, under TypeScript, and in a browser with a bundler or none", async (t) => {
  const cwd = temporaryFolder(t);
  const run = (command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8" });
  const write = (name, text) => writeFileSync(`${cwd}/${name}`, text);
  write("package.json", '{"type": "module"}');
  const tarball =
    process.env.BOGGLE_TARBALL ?? run("npm", "pack", "--silent", resolve(built("npm"))).trim();
  mkdirSync(`${cwd}/packs`);
  symlinkSync(resolve(built("words/de.pack")), `${cwd}/packs/de.pack`);
  run("python3", "-B", inSource("tools/word_packages.py"), "npm", "packs", ".");
  run(
    "sh",
    "-c",
    'npm install --offline --no-audit "$0" ./boggle-words-de-*.tgz',
    resolve(cwd, tarball),
  );

  // A line that ends in a comment must give what the comment says.
  const manual = examplesIn("docs/javascript.md").join("");
  write(
    "manual.js",
    `import assert from "node:assert/strict";\n` +
      manual.replace(/^(.*); \/\/ => (.*)$/gm, "assert.deepEqual($1, $2);"),
  );
  run("node", "manual.js");

  write("typed.ts", `${manual}\n// @ts-expect-error\nsolver.solve(7);`);
  run(
    inSource("node_modules/.bin/tsc"),
    "typed.ts",
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--target",
    "es2022",
  );

  write(
    "app.js",
    `import { createSolver } from "boggle";
     for (const [language, board] of [["en", "QI/TE"], ["de", "BA/ER"]])
       createSolver({ language }).then((solver) => document.body.append(solver.solve(board).words[0].word));`,
  );
  run(
    inSource("node_modules/.bin/esbuild"),
    "app.js",
    "--bundle",
    "--outfile=bundle.js",
    "--log-level=error",
  );
  write("bundled.html", '<body><script src="bundle.js"></script>');
  write(
    "plain.html",
    `<script type="importmap">{"imports": {"boggle": "./node_modules/boggle/index.js",
       "boggle-words-de": "./node_modules/boggle-words-de/index.js"}}</script>
     <script type="module" src="app.js"></script>`,
  );
  const site = await Site.start(t, cwd);
  const page = await (await startBrowser(t))(desktop);
  for (const name of ["bundled.html", "plain.html"]) {
    await page.goto(site.url + name);
    for (const word of ["QUIET", "ABER"]) await see(page, word);
  }
});
