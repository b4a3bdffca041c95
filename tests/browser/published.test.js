// An editor's own puzzles, on the server or, given the argument "site", the static site.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import {
  boardOn,
  desktop,
  inspect,
  phone,
  press,
  see,
  startBrowser,
  type,
} from "../support/browser.js";
import { program, Server, temporaryFolder } from "../support/server.js";
import { built, Site } from "../support/site.js";

const isSite = process.argv[2] === "site";
const puzzle = (...args) =>
  String(execFileSync(program, ["puzzle", "--json", "--seed", "1", ...args]));
const dayIn = (days) => new Date(Date.now() + days * 86_400_000).toLocaleDateString("sv");

async function publish(t, text) {
  const folder = temporaryFolder(t);
  writeFileSync(`${folder}/puzzles.json`, text);
  if (!isSite) return Server.start(t, "--puzzles", `${folder}/puzzles.json`);
  cpSync(built("site"), folder, { recursive: true });
  return Site.start(t, folder);
}

test("they are played by date, from the archive, and in another site's frame", async (t) => {
  const themes = ["yesterday", "xyzzy", "tomorrow"].flatMap((theme) => ["--theme", theme]);
  const text = puzzle(
    "--date",
    dayIn(-1),
    "--title",
    "<The Daily>",
    "--shape",
    ".xxx/xxxx/xxxx/xxx.",
    ...themes,
  );
  const [past, current] = JSON.parse(text).puzzles;
  const tilesOf = ({ tiles }) => tiles.map((row) => row.map((tile) => tile.replace("#", "")));
  const host = await publish(t, text);
  const open = await startBrowser(t);
  const page = await open(phone);
  await page.goto(host.url);
  await page.getByRole("button", { name: /^Puzzle of the day/ }).click();
  assert.deepEqual(await boardOn(page), tilesOf(current));
  await type(page, "XYZZY");
  await see(page, `1 of ${current.required.length} common words`);
  await inspect(page, "published");

  await page.goto(host.at("/puzzles"));
  await see(page, "<The Daily>");
  assert.equal(await page.locator(".archive li").count(), 2);
  await inspect(page, "archive");
  await page.getByRole("link", { name: "Answers" }).click();
  await page.getByRole("button", { name: /^YESTERDAY/ }).waitFor();
  await inspect(page, "answers");
  await page.goBack();
  await page.locator(".archive button").last().click();
  assert.deepEqual(await boardOn(page), tilesOf(past));
  await page.goto(host.at(`/puzzle?day=${dayIn(1)}`));
  await press(page, "Play");
  await see(page, "That day has not come yet");

  const folder = temporaryFolder(t);
  writeFileSync(
    `${folder}/index.html`,
    `<iframe name=game src="${host.at("/puzzle")}" height=700></iframe>`,
  );
  const paper = await Site.start(t, folder);
  const reader = await open(desktop);
  await reader.goto(paper.url.replace("127.0.0.1", "localhost"));
  const frame = reader.frame("game");
  await press(frame, "Play");
  assert.deepEqual(await boardOn(frame), tilesOf(current));
  await frame.getByLabel("Word", { exact: true }).fill("xyzzy ");
  await see(frame, `1 of ${current.required.length} common words`);
  if (isSite) return; // It has no storage in this frame.
  await frame.evaluate(() => void setTimeout(() => location.reload()));
  await frame.waitForFunction(
    () => performance.getEntriesByType("navigation")[0].type === "reload",
  );
  await see(frame, `1 of ${current.required.length} common words`);
});

test("a link holds a whole puzzle, and a damaged link or file is named", async (t) => {
  const host = await (isSite ? Site : Server).start(t);
  const [{ link, required }] = JSON.parse(
    puzzle("--language", "de", "--theme", "Rätsel", "--link", host.url),
  ).puzzles;
  const page = await (await startBrowser(t))(desktop);
  await page.goto(link.slice(0, -9));
  await press(page, "Play");
  await see(page, "cut short or changed");
  await page.goto("about:blank");
  await page.goto(link);
  await press(page, "Play");
  await boardOn(page);
  await page.getByLabel("Word", { exact: true }).fill("rätsel ");
  await see(page, `1 of ${required.length} common words`);
  await press(page, "Give up");
  await press(page, "Show all?");
  assert.ok((await page.getByLabel("Result to share").inputValue()).endsWith(link.split("#")[1]));

  const publishing = publish(t, puzzle().slice(0, 300));
  if (!isSite) return assert.rejects(publishing, /puzzles.json.*cut short/);
  await page.goto((await publishing).at("/puzzles"));
  await see(page, /puzzles.json.*cut short/);
});
