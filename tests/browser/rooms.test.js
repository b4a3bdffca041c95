import assert from "node:assert/strict";
import { hostname } from "node:os";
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

const totals = async (page) =>
  Object.fromEntries(
    await page.$$eval(".standings tbody tr", (rows) =>
      rows.map((row) => [row.cells[0].innerText, Number(row.cells[2].innerText)]),
    ),
  );

test("a game of several rounds outlasts a reload, a drop, a restart and its host", async (t) => {
  const server = await Server.start(t, "--lan");
  const home = `http://${hostname()}.local:${server.port}`;
  const open = await startBrowser(t);
  const [ann, bob, cy] = [await open(phone), await open(phone), await open(desktop)];

  // Bob's phone has the wrong time, and a line that can go dead with no sign of it.
  await bob.addInitScript(() => (Date.now = () => 0));
  let isLineDead = false;
  await bob.routeWebSocket(/\/ws\//, (socket) => {
    const line = socket.connectToServer();
    let hasDied = false;
    line.onMessage((message) => (hasDied ||= isLineDead) || socket.send(message));
  });

  await ann.goto(home);
  assert.equal(await ann.evaluate(() => window.isSecureContext), false);
  await ann.getByText("Play with friends").click();
  await ann.getByLabel("Your name").fill("Ann");
  await press(ann, "Open a room");
  const code = await ann.locator(".code").innerText();
  await press(ann, "Copy");
  await see(ann, "Copied");

  await bob.goto(await ann.getByRole("textbox", { name: "Link" }).inputValue());
  await bob.getByLabel("Your name").fill("<b>Bob</b>");
  await inspect(bob, "join");
  await press(bob, "Join");
  await see(bob, "Waiting for Ann");
  await ann.getByLabel("Play to").selectOption("10 points");
  await see(bob, "10 points");

  await press(ann, "Start");
  await see(bob, "Round 1");
  let [shared, ...words] = safeWords(await boardOn(ann)).reverse();
  await boardOn(bob);
  await type(ann, shared.word);
  await type(bob, shared.word);
  await bob.reload();
  await boardOn(bob);
  assert.deepEqual(await foundOn(bob), [`${shared.word} 1`]);
  assert.match(await bob.getByRole("timer").innerText(), /^(2:|3:00)/);

  isLineDead = true;
  await bob.getByLabel("Word", { exact: true }).fill(words[0].word);
  await bob.keyboard.press("Enter");
  await ann.locator(".counts", { hasText: "</b> 2" }).waitFor();
  await see(bob, "Waiting to be sent");
  isLineDead = false;
  await see(bob, `${words[0].word} +1`);
  assert.equal((await foundOn(bob)).length, 2);

  await cy.goto(home);
  await cy.getByText("Play with friends").click();
  await cy.getByLabel("Room code").fill(code.toLowerCase());
  await press(cy, "Join a room");
  await see(cy, `Join room ${code}`);
  await cy.getByLabel("Your name").fill("Cy");
  await press(cy, "Join");
  await see(cy, "You play from the next one");
  await inspect(cy, "waiting");

  await server.stop("SIGKILL");
  await see(ann, "Reconnecting");
  await ann.getByLabel("Word", { exact: true }).fill(words[1].word);
  await ann.keyboard.press("Enter");
  await server.run("--lan");
  await see(ann, `${words[1].word} +1`);
  await type(ann, words[2].word);
  await endRound(ann);
  await see(bob, "Ann wins round 1");
  assert.deepEqual(await totals(bob), { Ann: 2, "<b>Bob</b>": 1, Cy: 0 });
  assert.equal(await bob.locator(".lists s").count(), 2);

  await press(ann, "Leave");
  await press(ann, "Leave now?");
  await press(bob, "Next round");
  words = safeWords(await boardOn(cy));
  for (const { word } of words.slice(0, 10)) await type(cy, word);
  await endRound(bob);
  await see(cy, "You win the game");
  assert.equal((await totals(bob))["<b>Bob</b>"], 1);
  await inspect(cy, "room-results");
});

test("a room of eight fits a phone", async (t) => {
  const server = await Server.start(t);
  const page = await (await startBrowser(t))(phone);
  await page.goto(server.url);
  await page.getByText("Play with friends").click();
  await page.getByLabel("Your name").fill("Grandma Wilhelmina W");
  await press(page, "Open a room");
  for (const [i, level] of [
    "Child",
    "Child",
    "Casual",
    "Casual",
    "Keen",
    "Keen",
    "Expert",
  ].entries()) {
    await page.getByLabel("Add a computer").selectOption(level);
    await see(page, `${i + 2} players`);
  }
  await inspect(page, "lobby");
  await press(page, "Start");
  const board = await boardOn(page);
  for (const { word } of safeWords(board).slice(0, 4)) await type(page, word);
  for (const row of board) await type(page, row.join("").toUpperCase());
  await inspect(page, "room-play");
  await endRound(page);
  await inspect(page, "room-results");

  const before = (await totals(page))["Grandma Wilhelmina W"];
  const refused = await page.locator(".refused").count();
  await page
    .getByRole("button", { name: /^Accept/ })
    .first()
    .click();
  await page
    .locator(".refused")
    .nth(refused - 1)
    .waitFor({ state: "detached" });
  assert.ok((await totals(page))["Grandma Wilhelmina W"] > before);
});
