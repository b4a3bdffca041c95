// What one player can do, against the server or, given the argument "site", the static site.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  boardOn,
  desktop,
  endRound,
  fingersOn,
  foundOn,
  inspect,
  phone,
  press,
  see,
  startBrowser,
  type,
} from "../support/browser.js";
import { banned, program, safeWords, Server } from "../support/server.js";
import { Site } from "../support/site.js";

const Host = process.argv[2] === "site" ? Site : Server;
const link = "/replay?board=QuITE/APYO/TINU/EDSE";
const lit = (page) => page.locator(".die.lit").allInnerTexts();

test("a game by keyboard against the computer, with a reload and cancelling", async (t) => {
  const host = await Host.start(t);
  const page = await (await startBrowser(t))(desktop);
  await page.goto(host.url);
  await page.getByText("Options").click();
  await page.getByLabel("Opponent").selectOption("Perfect");
  await inspect(page, "home");
  await press(page, "Play");

  const board = await boardOn(page);
  const words = safeWords(board).slice(0, 6);
  for (const { word } of words) await page.keyboard.type(`${word.toLowerCase()}\n`);
  await page.locator(".found li").nth(5).waitFor();
  const found = await foundOn(page);
  assert.equal(found[0], `${words[5].word} ${words[5].points}`);
  await page.keyboard.type(words[0].word.slice(0, 4));
  await inspect(page, "play");

  await page.reload();
  assert.deepEqual(await boardOn(page), board);
  assert.deepEqual(await foundOn(page), found);
  await type(page, words[0].word);
  await see(page, "you have it already");
  await press(page, "Pause");
  await see(page, "Resume");
  assert.equal((await page.locator(".dice").textContent()).trim(), "");
  await inspect(page, "paused");
  await page.keyboard.press("Enter");
  await boardOn(page);

  await endRound(page);
  await see(page, "Perfect bot wins");
  await see(page, "even if the round is ended early");
  assert.equal(await page.getByLabel("Words of You").locator("s").count(), 6);
  await inspect(page, "results");

  await page.goto(await page.getByLabel("Link to play this board").inputValue());
  await press(page, "Play");
  assert.deepEqual(await boardOn(page), board);
  await page.goto(host.at("/history"));
  assert.match(await page.getByLabel("Personal bests").innerText(), /6 words/);
  await inspect(page, "history");
});

test("the path lights as one types, and the dice take arrow keys", async (t) => {
  const host = await Host.start(t);
  const page = await (await startBrowser(t))(desktop);
  await page.goto(host.at(link));
  await press(page, "Play");
  await boardOn(page);
  const box = page.getByLabel("Word", { exact: true });
  await box.press("q");
  await page.locator(".die.lit").waitFor();
  assert.deepEqual(await lit(page), ["Qu"]);
  assert.equal(await box.getAttribute("aria-invalid"), "false");
  await page.keyboard.type("uitz");
  await page.locator("[aria-invalid=true]").waitFor();
  assert.deepEqual(await lit(page), ["Qu", "I", "T"]);
  await page.keyboard.press("Enter");
  await see(page, "the board has no Z");
  assert.equal(await box.inputValue(), "");

  for (const key of [
    "Tab",
    "Tab",
    "Tab",
    "Space",
    "ArrowRight",
    "Space",
    "ArrowRight",
    "Space",
    "Space",
  ])
    await page.keyboard.press(key, { delay: 20 });
  await see(page, "QUIT +1");

  await endRound(page);
  await page.getByRole("button", { name: /^PINES/ }).click();
  await see(page, "coniferous tree");
  assert.equal((await lit(page)).length, 5);
});

test("a game by touch at phone size", async (t) => {
  const host = await Host.start(t);
  const page = await (await startBrowser(t))(phone);
  await page.goto(host.url);
  await see(page, "Options");
  await inspect(page, "home");
  await page.goto(host.at(link));
  await press(page, "Play");
  await boardOn(page);

  const { touch, lift } = await fingersOn(page);
  await page.locator("body:not(.held-dice)").waitFor();
  const box = await page.getByRole("grid").boundingBox();
  const point = (row, col) => ({
    x: box.x + ((col + 0.5) * box.width) / 4,
    y: box.y + ((row + 0.5) * box.height) / 4,
  });
  const slide = async (...cells) => {
    for (const [i, cell] of cells.entries())
      await touch(i ? "touchMove" : "touchStart", [point(...cell)]);
  };

  // From N to E is a diagonal, and this finger strays well into the U beside it.
  await slide([1, 1], [2, 1], [2, 2], [2.3, 2.65], [3, 3], [3, 2]);
  await page.locator(".die.lit").nth(4).waitFor();
  await lift();
  await see(page, "PINES +2");
  await page.touchscreen.tap(point(0, 0).x, point(0, 0).y);
  await slide([1, 1], [2, 1], [2, 2], [2, 3], [2, 2], [3, 2]);
  await lift();
  await see(page, "PINS +1");
  for (const cell of [
    [2, 0],
    [2, 1],
    [3, 1],
    [3, 0],
    [3, 0],
  ]) {
    const { x, y } = point(...cell);
    await page.touchscreen.tap(x, y);
  }
  await see(page, "TIDE +1");
  assert.deepEqual(await foundOn(page), ["TIDE 1", "PINS 1", "PINES 2"]);
  await inspect(page, "play");
  await endRound(page);
  await see(page, "4 points");
  await inspect(page, "results");
  await page.goto(host.at("/history"));
  await see(page, "Latest games");
  await inspect(page, "history");
});

test("a phone on its side shows the board, the score and the verdict at once", async (t) => {
  const host = await Host.start(t);
  const page = await (await startBrowser(t))({ ...phone, viewport: { width: 667, height: 375 } });
  await page.goto(host.at("/nope"));
  await see(page, "There is no such page");
  await page.goto(host.at(link));
  await press(page, "Play");
  await boardOn(page);
  await type(page, "ZZZ");
  for (const part of [".tray", ".verdict", ".points"]) {
    const isWhole = await page.$eval(
      part,
      (element) =>
        element.getBoundingClientRect().bottom <= innerHeight &&
        element.scrollWidth <= element.clientWidth,
    );
    assert.ok(isWhole, part);
  }
  await inspect(page, "play");
  await endRound(page);
  await page.getByRole("button", { name: /^PINES/ }).click();
  const meaning = await page.getByText("coniferous tree").boundingBox();
  assert.ok(meaning.y >= 0 && meaning.y + meaning.height <= 375);
  await inspect(page, "results");
});

test("Ruzzle's rules score a word by the tiles that were touched", async (t) => {
  const host = await Host.start(t);
  const page = await (await startBrowser(t))(phone);
  await page.goto(host.at("/replay?rules=ruzzle&board=TAE:DWS/XT:TLIN/ROQ:DLE/DU:TWGS"));
  await press(page, "Play");
  for (const place of [1, 0, 0]) await page.getByRole("gridcell").nth(place).tap();
  await see(page, "AT +2");
  await type(page, "TAX");
  await see(page, "TAX +12");
  await inspect(page, "ruzzle");
  await page.reload();
  await see(page, "14 points");
  await endRound(page);
  await see(page, "another path gives");
});

test("the day's puzzle is kept, hinted at, solved and shared", async (t) => {
  const host = await Host.start(t);
  const page = await (await startBrowser(t))(phone);
  await page.goto(host.url);
  await page.getByRole("button", { name: /^Puzzle of the day/ }).click();
  const board = (await boardOn(page)).map((row) => row.join(" ")).join("/");
  const words = String(
    execFileSync(program, ["solve", board, "--rules", "big", "--common", "--list"]),
  )
    .trim()
    .split("\n")
    .filter((word) => !banned.test(word));
  await press(page, "Hint");
  const start = (await page.locator(".hints bdi").innerText()).slice(0, 2);
  const last = words.find((word) => word.startsWith(start));
  for (const word of words) if (word !== last) await type(page, word);

  await page.goto(host.at("/puzzle"));
  await inspect(page, "puzzle-link");
  await press(page, "Play");
  await page.locator(".die.faded").first().waitFor();
  await see(page, `${words.length - 1} of ${words.length} common words`);
  await inspect(page, "puzzle");
  await page.getByLabel("Word", { exact: true }).fill(`${last} `);
  await see(page, "1 day in a row");
  await see(page, "with a hint");
  const shared = await page.getByLabel("Result to share").inputValue();
  assert.match(
    shared,
    new RegExp(`${words.length} of ${words.length} words · 0 bonus words · 1 hint`),
  );
  assert.deepEqual(
    words.filter((word) => shared.includes(word)),
    [],
  );
  await inspect(page, "puzzle-solved");
});

test("a challenge and a history go to another browser, and a damaged link is named", async (t) => {
  const host = await Host.start(t);
  const open = await startBrowser(t);
  const [ann, bob] = [await open(desktop), await open(phone)];
  await ann.goto(host.at("/replay?board=EDOE%2FLCLS%2FWKON"));
  await see(ann, "looks cut short");
  await ann.goto(host.at(`${link}&language=en&rules=classic&seconds=180`));
  await see(ann, "4 rows");
  assert.equal(await ann.getByRole("alert").count(), 0);
  await press(ann, "Play");
  await boardOn(ann);
  await type(ann, "PINES");
  await endRound(ann);
  await ann.getByText("Challenge a friend").click();
  await ann.getByLabel("From").fill("Ann & <Co>");
  const url = await ann.getByLabel("Challenge link").inputValue();

  for (const damaged of [url.slice(0, -1), url.replace("score=2", "score=9")]) {
    await bob.goto(damaged);
    await see(bob, "cut short or changed");
  }
  await bob.goto(`${url}&utm_source=chat`);
  await see(bob, "Ann & <Co> scored 2 points");
  await inspect(bob, "challenge");
  await press(bob, "Play");
  await boardOn(bob);
  await type(bob, "PINS");
  await endRound(bob);
  await see(bob, "you lose by 1");

  await ann.goto(host.at("/history"));
  await ann.getByText("Move to another browser").click();
  const [download] = await Promise.all([
    ann.waitForEvent("download"),
    press(ann, "Save my history as a file"),
  ]);
  await bob.goto(host.at("/history"));
  await bob.getByText("Move to another browser").click();
  await bob.getByLabel("Add the games").setInputFiles(await download.path());
  await see(bob, "1 new game added");
  await see(bob, "PINES");
  await see(bob, "A replay, so it counts for no best");
  await bob
    .getByLabel("Add the games")
    .setInputFiles(fileURLToPath(new URL("../samples/history-1.json", import.meta.url)));
  await see(bob, "HOTELS");
  await inspect(bob, "history-import");
});
