// The pages for a board that the player gives, on the server or, with "site", the static site.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { boardOn, desktop, inspect, phone, press, see, startBrowser } from "../support/browser.js";
import { program, Server } from "../support/server.js";
import { Site } from "../support/site.js";

const Host = process.argv[2] === "site" ? Site : Server;
const solve = (...args) =>
  JSON.parse(execFileSync(program, ["solve", "--json", ...args], { stdio: "pipe" }));
const tile = (page, place) => page.getByRole("gridcell").nth(place);
const textOn = async (page) =>
  (await boardOn(page)).map((row) => row.map((cell) => cell || ".").join("")).join("/");
const listed = (page) => page.locator(".chips bdi").allInnerTexts();
const shown = (page, word) => page.locator(".stepper b").getByText(word, { exact: true }).waitFor();
const lit = (page) => page.locator(".die.lit").count();

test("a Ruzzle board is typed, given bonuses and stepped through, on a phone", async (t) => {
  const host = await Host.start(t);
  const open = await startBrowser(t);
  const page = await open(phone);
  await page.goto(host.url);
  await page.getByText("Solve a board").tap();
  await page.getByLabel("Game").selectOption("Ruzzle");
  await inspect(page, "solve-empty");
  await tile(page, 0).tap();
  await page.keyboard.type("entqxreisedlaoxx");
  await page.getByRole("button", { name: "Next" }).waitFor();
  assert.equal(await textOn(page), "ENTQ/XREI/SEDL/AOXX");

  await tile(page, 2).tap();
  await press(page, "TW");
  await tile(page, 8).tap();
  await tile(page, 8).tap();
  await inspect(page, "solve-tile");
  await tile(page, 15).tap();
  await press(page, "Hole");
  const board = ["ENT:TWQ/XREI/S:DLEDL/AOX.", "--rules", "ruzzle"];
  const { count, points, words } = solve(...board, "--sort", "points");
  await see(page, `${count} words, ${points.toLocaleString("en")} points`);
  await shown(page, words[0].word);
  await press(page, "Next");
  await shown(page, words[1].word);
  assert.equal(await lit(page), words[1].path.length);
  await inspect(page, "solve");

  const friend = await open(desktop);
  await friend.goto(page.url());
  await see(friend, `${count} words, ${points.toLocaleString("en")} points`);
  await friend.getByLabel("Order").selectOption("Swipe order");
  await friend.getByLabel("Search").fill("enter");
  await shown(friend, "ENTER");
  assert.deepEqual((await listed(friend)).slice(0, 3), ["ENTER", "ENTERS", "ENTERED"]);
  await friend.getByLabel("Search").fill("");
  await tile(friend, 12).click();
  await press(friend, "Through this tile");
  const through = solve(...board, "--through", "4,1", "--sort", "swipe").words;
  await see(friend, `${through.length} words`);
  assert.deepEqual(
    await listed(friend),
    through.map(({ word }) => word),
  );
  const order = await listed(friend);
  await friend.getByLabel("Common words first").check();
  await shown(
    friend,
    solve(...board, "--through", "4,1", "--common")
      .words.map(({ word }) => word)
      .sort((a, b) => order.indexOf(a) - order.indexOf(b))[0],
  );
  await inspect(friend, "solve");
});

test("typing follows the game's shape and its Q", async (t) => {
  const host = await Host.start(t);
  const page = await (await startBrowser(t))(desktop);
  await page.goto(host.at("/solve"));
  await page.locator(".die.selected").waitFor();
  await page.keyboard.type("quitx");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("e arns");
  assert.equal(await textOn(page), "QuITE/ARNS/..../....");

  for (let tap = 0; tap < 2; tap++) await press(page, "Clear");
  await press(page, "Undo");
  assert.equal(await textOn(page), "QuITE/ARNS/..../....");
  for (const [pasted, problem] of [
    ["quite / arnss / delo / stap", "Row 2 has 5 letters, and needs 4"],
    ["My board\nqite\narns\ndelo\nstap", "Row 1 has 7 letters"],
    ["abcde fghij klmno pqrst uvwxy", "more letters than tiles"],
  ]) {
    await page.getByLabel("Letters of the board").fill(pasted);
    await see(page, problem);
    assert.equal(await textOn(page), "QuITE/ARNS/..../....");
  }
  await page.getByLabel("Letters of the board").fill("aquc\nquite");
  assert.equal(await textOn(page), "AQuUC/QuITE/..../....");

  await press(page, "Clear");
  await page.getByLabel("Game").selectOption("Word Hunt donut");
  await page.getByLabel("Letters of the board").fill("qui\nabste\ncdfg\nhijkl\nmno");
  await shown(
    page,
    solve(".QUI./ABSTE/CD.FG/HIJKL/.MNO.", "--plain-q", "--rules", "word-hunt", "--top", "1")
      .words[0].word,
  );
  assert.equal(await textOn(page), ".QUI./ABSTE/CD.FG/HIJKL/.MNO.");
});

test("a board is pasted and shared, and a link that was cut short is not solved", async (t) => {
  const host = await Host.start(t);
  const page = await (await startBrowser(t))(phone);
  await page.goto(host.at("/solve"));
  await page.getByText("Paste or share a board").tap();
  await page.getByLabel("Paste letters").fill("test rain quie ndlo");
  assert.equal(await textOn(page), "TEST/RAIN/QuUIE/NDLO");
  await page
    .getByLabel("Paste letters")
    .fill(host.at("/solve?game=ruzzle&language=de&board=T:TWEST/RAIN/GRUE/NDLO/"));
  await see(page, "Ruzzle · Deutsch");
  await page.goto(host.at("/solve?game=word-hunt&language=en"));
  await page.getByText("Paste or share a board").tap();
  await page.getByLabel("Paste letters").fill(".abc.\nstern\nao.ei\nlinds\n.tea.");
  await page.getByRole("button", { name: "Next" }).waitFor();
  await inspect(page, "solve-paste");
  const link = await page.getByLabel("Link to this board").inputValue();
  assert.match(link, /TEA\.\/$/);
  for (const lost of [1, 3, 7]) {
    await page.goto(link.slice(0, -lost));
    await see(page, "This link was cut short");
    assert.equal(await page.locator(".stepper").count(), 0);
  }
  await page.goto(link);
  await page.getByRole("button", { name: "Next" }).waitFor();
  assert.equal(await textOn(page), ".ABC./STERN/AO.EI/LINDS/.TEA.");

  await page.mouse.wheel(0, 2000);
  await page.waitForFunction(() => scrollY > 300);
  await tile(page, 6).tap();
  await page.getByRole("button", { name: "Retype" }).waitFor();
  assert.ok(
    await page.getByRole("button", { name: "Retype" }).evaluate((button) => {
      const { x, y } = button.getBoundingClientRect();
      return document.elementFromPoint(x + 9, y + 9) === button;
    }),
  );
});

test("a paper game is settled, and what was typed stays text", async (t) => {
  const host = await Host.start(t);
  const open = await startBrowser(t);
  for (const device of [desktop, phone]) {
    const page = await open(device);
    await page.goto(host.at("/paper"));
    await page.getByLabel("Letters of the board").fill("atee\napyo\ntinu\nedse");
    await page.getByLabel("Name of player 1").fill("<img src=x>");
    await page.keyboard.press("Enter");
    await page.keyboard.type("pines pins dates <b>hi</b>");
    await page.getByLabel("Words of player 2").fill("pins.tide 2 points");
    await page.reload();
    await press(page, "Show words and scores");
    await see(page, "<img src=x> wins with 2 points");
    await see(page, "Player 2 found it too");
    await see(page, "no A touches the D");
    assert.equal(await page.locator(".lists").getByText("POINTS").count(), 0);
    assert.equal(await page.locator("img").count(), 0);
    await inspect(page, "paper");
  }
});

test("the paper page forgives slips", async (t) => {
  const host = await Host.start(t);
  const page = await (await startBrowser(t))(phone);
  await page.goto(host.url);
  // As the first release kept it.
  await page.evaluate(() => localStorage.setItem("paper-board", '"Qu ite\\narns\\ndelo\\nsta"'));
  await page.goto(host.at("/paper"));
  await press(page, "Show words and scores");
  await see(page, "The board lacks 1 letter");
  await tile(page, 15).tap();
  await page.keyboard.type("p");
  assert.equal(await textOn(page), "QuITE/ARNS/DELO/STAP");

  const many = solve("QuITE/ARNS/DELO/STAP", "--top", "30", "--common").words.map(
    ({ word }) => word,
  );
  await page.getByLabel("Words of player 1").fill(`${many.join(" ")} zzz`);
  await press(page, "Add a player");
  await page.getByLabel("Name of player 3").fill("player 2");
  await see(page, "Another player has this name");
  await press(page, "Remove player 3");
  await press(page, "Show words and scores");
  await see(page, "Player 1 wins");
  await see(page, "the board has no Z");
  await page.getByRole("region", { name: "Words of Player 2" }).getByText("No words").waitFor();

  await page.getByLabel("Words of player 2").first().fill("quit");
  assert.equal(await page.locator(".outcome").count(), 0);
  await press(page, "Clear for the next round");
  assert.equal(await textOn(page), "..../..../..../....");
  await press(page, "Undo");
  assert.equal(await page.getByLabel("Words of player 2").inputValue(), "quit");
  assert.equal(await textOn(page), "QuITE/ARNS/DELO/STAP");
});

test("tabs of the paper page share one sheet, and Undo outlasts more slips", async (t) => {
  const host = await Host.start(t);
  const open = await startBrowser(t);
  const page = await open(desktop);
  const other = await open(page);
  const list = (tab, number) => tab.getByLabel(`Words of player ${number}`);
  const lists = () => page.$$eval(".paper-lists textarea", (all) => all.map(({ value }) => value));
  for (const tab of [page, other]) await tab.goto(host.at("/paper"));
  await page.getByLabel("Letters of the board").fill("atee\napyo\ntinu\nedse");
  await list(page, 1).fill("pines");
  await other.waitForFunction(() => document.querySelector(".paper-lists textarea").value !== "");
  await list(other, 2).fill("tide");
  await press(other, "Add a player");
  await list(page, 3).fill("pins");
  await page.reload();
  await list(page, 3).waitFor();
  assert.deepEqual(await lists(), ["pines", "tide", "pins"]);
  assert.equal(await textOn(other), "ATEE/APYO/TINU/EDSE");

  await page.getByRole("button", { name: "Remove player 1" }).dblclick();
  for (let tap = 0; tap < 2; tap++) await press(page, "Clear for the next round");
  await page.reload();
  await see(page, "The board and the words are cleared");
  await press(page, "Undo");
  await see(page, "Player 1 is removed");
  await press(page, "Undo");
  assert.deepEqual(await lists(), ["pines", "tide", "pins"]);
  assert.equal(await textOn(page), "ATEE/APYO/TINU/EDSE");
});

test("a long history is added whole or not at all", async (t) => {
  const host = await Host.start(t);
  const page = await (await startBrowser(t))(desktop);
  const history = JSON.parse(readFileSync(new URL("../samples/history-1.json", import.meta.url)));
  const games = Array.from({ length: 4000 }, (_, round) => ({ ...history.games[0], round }));
  const add = (all) =>
    page.getByLabel("Add the games of such a file").setInputFiles({
      name: "history.json",
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify({ ...history, games: all })),
    });
  await page.goto(host.at("/history"));
  await page.getByText("Move to another browser").click();
  await add([...games, {}]);
  await see(page, "Game 4001 of this history is damaged");
  await see(page, "No games yet");
  await add(games);
  await see(page, /4,?000 new games added/);
});
