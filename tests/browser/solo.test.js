// What one player can do, against the server or, given the argument "site", the static site.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardOn,
  desktop,
  endRound,
  foundOn,
  inspect,
  phone,
  press,
  see,
  startBrowser,
  type,
} from "../support/browser.js";
import { safeWords, Server } from "../support/server.js";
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

  const touch = await page.context().newCDPSession(page);
  const box = await page.getByRole("grid").boundingBox();
  const point = (row, col) => ({
    x: box.x + ((col + 0.5) * box.width) / 4,
    y: box.y + ((row + 0.5) * box.height) / 4,
  });
  const slide = async (...cells) => {
    for (const [i, cell] of cells.entries())
      await touch.send("Input.dispatchTouchEvent", {
        type: i ? "touchMove" : "touchStart",
        touchPoints: [point(...cell)],
      });
  };
  const lift = () => touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  // From N to E is a diagonal, and this finger strays well into the U beside it.
  await slide([1, 1], [2, 1], [2, 2], [2.3, 2.65], [3, 3], [3, 2]);
  await page.locator(".die.lit").nth(4).waitFor();
  await inspect(page, "play");
  await lift();
  await see(page, "PINES +2");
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
  await see(page, "Best common word that you missed");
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
});
