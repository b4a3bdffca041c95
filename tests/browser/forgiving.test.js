// Real fingers and bad Wi-Fi.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardOn,
  endRound,
  fingersOn,
  inspect,
  phone,
  press,
  see,
  startBrowser,
  type,
} from "../support/browser.js";
import { safeWords, Server } from "../support/server.js";

/** Taps one spot again and again, whatever comes to be there. */
async function tapAt(page, locator, times) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  for (let tap = 0; tap < times; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
}

async function openRoom(t, prepare = () => undefined) {
  const server = await Server.start(t);
  const open = await startBrowser(t);
  const ann = await open(phone);
  await prepare(ann);
  await ann.goto(server.url);
  await ann.getByText("Play with friends").click();
  await ann.getByLabel("Your name").fill("Ann");
  await press(ann, "Open a room");
  return { server, open, ann, code: await ann.locator(".code").innerText() };
}

/** The page's timers stand still, so that a slow machine cannot part the taps of a double tap. */
async function atOnce(page, action) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await action();
  await page.clock.resume();
}

test("a tap acts only on what was there before it", async (t) => {
  const { ann } = await openRoom(t, (page) => page.clock.install());
  for (const count of [2, 3, 4]) {
    await ann.getByLabel("Add a computer").selectOption("Child");
    await see(ann, `${count} players`);
  }
  await atOnce(ann, async () => {
    const remove = ann.getByRole("button", { name: "Remove Child bot", exact: true });
    const box = await remove.scrollIntoViewIfNeeded().then(() => remove.boundingBox());
    await ann.touchscreen.tap(box.x + 9, box.y + 9);
    await see(ann, "3 players");
    await ann.touchscreen.tap(box.x + 9, box.y + 9);
  });
  await press(ann, "Undo");
  await see(ann, "4 players");

  await press(ann, "Start");
  await boardOn(ann);
  await atOnce(ann, () => tapAt(ann, ann.getByRole("button", { name: "End" }), 3));
  await see(ann, "End now?");
  await atOnce(ann, async () => {
    await ann.getByRole("button", { name: "End now?" }).press("Enter");
    await ann.locator(".review").waitFor();
    const box = await ann.getByRole("button", { name: "Next round" }).boundingBox();
    await ann.touchscreen.tap(box.x + 20, box.y + 20);
  });
  await ann.getByText("Players, options and invitation").click();
  await ann.getByText("Handicaps").click();
  await ann.getByLabel("Extra points").selectOption("+5");
  await see(ann, "+5 a round");
  await inspect(ann, "room-options");
});

test("a slow double tap acts once, and a second finger acts too", async (t) => {
  const server = await Server.start(t);
  const page = await (await startBrowser(t))(phone);
  await page.clock.install();
  await page.goto(server.url);
  const play = page.getByRole("button", { name: "Play", exact: true });
  await play.waitFor();
  const { touch, middleOf, lift, drag } = await fingersOn(page);
  const spot = await middleOf(play);
  await atOnce(page, async () => {
    await page.touchscreen.tap(spot.x, spot.y);
    while (!(await page.getByRole("grid").isVisible())) {
      await page.clock.runFor(17);
      await page.waitForTimeout(250);
    }
    await page.touchscreen.tap(spot.x, spot.y);
  });
  assert.equal(await page.locator(".die.lit").count(), 0);

  const hint = page.getByRole("button", { name: "Hint" });
  await hint.click({ trial: true });
  await atOnce(page, async () => {
    const { x, y } = await middleOf(hint);
    await page.touchscreen.tap(x, y);
    await page.clock.runFor(600);
    await page.locator(".hints bdi").waitFor();
    await page.touchscreen.tap(x, y);
  });

  await drag(0);
  const first = { ...(await middleOf(page.getByRole("gridcell").first())), id: 0 };
  const second = { ...(await middleOf(page.getByRole("button", { name: "Pause" }))), id: 1 };
  await touch("touchStart", [first, second]);
  await lift();
  await press(page, "Resume");
  await endRound(page);
  await page.getByText("1 hint", { exact: true }).waitFor();
});

test("a player is told that their removal is undone", async (t) => {
  const { server, open, ann, code } = await openRoom(t);
  const bob = await open(phone);
  await bob.goto(server.at(`/r/${code}`));
  await bob.getByLabel("Your name").fill("Bob");
  await press(bob, "Join");
  await see(bob, "Waiting for Ann");
  await press(ann, "Remove Bob");
  await see(bob, "The host has removed you");
  await press(ann, "Undo");
  await see(bob, "The host has brought you back");
  await see(bob, "Waiting for Ann");
});

test("the way home pauses a round, Solve outlasts a drop, and the date moves on", async (t) => {
  const server = await Server.start(t);
  const page = await (await startBrowser(t))(phone);
  await page.goto(server.url);
  await press(page, "Play");
  await page.getByRole("link", { name: "Home" }).click();
  await see(page, "Paused");

  await page.route("**/api/hello", async (route) => {
    const hello = await (await route.fetch()).json();
    await route.fulfill({ json: { ...hello, today: "2031-03-04" } });
  });
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await see(page, "Mar 4");
  await page.unrouteAll({ behavior: "wait" });

  await page.route("**/api/paper", (route) => route.abort());
  await page.goto(server.at("/solve?board=CA/XT"));
  await see(page, "The server cannot be reached");
  await page.unrouteAll();
  await see(page, "3 words");
});

test("what waits is shown, outlasts a reload, and is named if it comes too late", async (t) => {
  let isLineDead = false;
  const { server, open, ann, code } = await openRoom(t, (page) =>
    page.routeWebSocket(/\/ws\//, (socket) => {
      if (isLineDead) return;
      const line = socket.connectToServer();
      socket.onMessage((message) => isLineDead || line.send(message));
    }),
  );
  const bob = await open(phone);
  await bob.goto(server.url);
  await bob.getByText("Play with friends").click();
  await bob.getByLabel("Room code").fill(code);
  await bob.getByLabel("Your name").fill("Bob");
  await bob.keyboard.press("Enter");
  await see(bob, "Waiting for Ann");

  isLineDead = true;
  await ann.getByLabel("Time").selectOption("5 min");
  await press(ann, "Start");
  await see(ann, "Waiting to be sent: options, start");
  isLineDead = false;
  await ann.reload();
  const words = safeWords(await boardOn(ann));
  assert.match(await ann.getByRole("timer").innerText(), /^(4:|5:00)/);
  await press(ann, "Pause");
  await see(bob, "Paused");
  await press(ann, "Resume");
  await boardOn(bob);
  await type(bob, words[0].word);

  isLineDead = true;
  await ann.getByLabel("Word", { exact: true }).fill(`${words[1].word} `);
  await see(ann, `Waiting to be sent: ${words[1].word}`);
  const [banner, clock] = [
    await ann.locator(".banner").boundingBox(),
    await ann.getByRole("timer").boundingBox(),
  ];
  assert.ok(banner.y >= clock.y + clock.height);
  await inspect(ann, "waiting-word");
  await endRound(bob);
  isLineDead = false;
  await ann.reload();
  await see(ann, `Too late to count: ${words[1].word}`);
  await see(bob, "Waiting for Ann");

  await bob.close();
  const laptop = await open(phone);
  await laptop.goto(`${server.url}/r/${code}/`.replace("//r", "/r"));
  await laptop.getByLabel("Your name").fill("Bob");
  await press(laptop, "Join");
  await see(laptop, "Someone here has that name");
  await inspect(laptop, "name-taken");
  await press(laptop, "I was playing here: ask for my seat");
  await press(ann, "Refuse");
  await see(laptop, "The host has said no");
  await laptop.context().clearCookies();
  await laptop.reload();
  await press(laptop, "I was playing here: ask for my seat");
  await see(ann, await laptop.locator(".code").innerText());
  await inspect(laptop, "claim");
  await inspect(ann, "claim-for-host");
  await press(ann, "Allow");
  await see(laptop, "You win round 1");
  await press(laptop, "Leave");
  await press(laptop, "Leave now?");
  await ann.locator(".standings").getByText("left").waitFor();
  await inspect(laptop, "left");
  await press(laptop, "Go back in");
  await press(laptop, "Join");
  await see(laptop, "You win round 1");
  await laptop.goto(server.url);
  await see(laptop, `Back to room ${code}`);
});

test("the host of a locked room goes on with another device", async (t) => {
  const { open, ann } = await openRoom(t);
  await press(ann, "Lock the room");
  await ann.getByText("Continue on another device").click();
  const link = await ann.getByLabel("Link to your seat").inputValue();
  await inspect(ann, "other-device");
  const laptop = await open(phone);
  await laptop.goto(link);
  await inspect(laptop, "seat-link");
  await press(laptop, "Continue here");
  await see(laptop, "you, host");
  assert.doesNotMatch(laptop.url(), /#/);
  await see(ann, "Your seat has moved");
});

test("rules that are chosen again bring back what the host had", async (t) => {
  const { server, ann } = await openRoom(t);
  const shown = (label) => ann.getByLabel(label).locator(":checked").innerText();
  const tryOtherRules = async (isInRoom) => {
    await ann.getByLabel("Time").selectOption("2 min");
    for (const rules of ["Ruzzle (2+)", "Word Hunt (3+)", "Classic (3+)"]) {
      await ann.getByLabel("Rules").selectOption(rules);
      if (isInRoom && rules.startsWith("Word"))
        await ann
          .getByLabel("Play to")
          .locator(":checked", { hasText: /25,?000/ })
          .waitFor({ state: "attached" });
    }
    if (isInRoom) await see(ann, "+5 a round");
    assert.equal(await shown("Time"), "2 min");
  };
  await ann.getByLabel("Play to").selectOption("100 points");
  await ann.getByText("Handicaps").click();
  await ann.getByLabel("Extra points").selectOption("+5");
  await tryOtherRules(true);
  assert.equal(await shown("Play to"), "100 points");
  await ann.goto(server.url);
  await ann.getByText("Options").click();
  await tryOtherRules(false);
});

test("two tabs keep each other's waiting words", async (t) => {
  let isLineDead = false;
  const server = await Server.start(t);
  const open = await startBrowser(t);
  const first = await open(phone);
  await first.context().routeWebSocket(/\/ws\//, (socket) => {
    const line = socket.connectToServer();
    socket.onMessage((message) => isLineDead || line.send(message));
  });
  await first.goto(server.at("/replay?board=ATEE/APYO/TINU/EDSE"));
  await press(first, "Play");
  await boardOn(first);
  const second = await open(first);
  await second.goto(first.url());
  await boardOn(second);
  isLineDead = true;
  await first.getByLabel("Word", { exact: true }).fill("PINES ");
  await see(first, "Waiting to be sent: PINES");
  await second.getByLabel("Word", { exact: true }).fill("TIDE ");
  await see(second, "Waiting to be sent: TIDE");
  await first.close();
  await second.reload();
  isLineDead = false;
  for (const word of ["PINES", "TIDE"]) await second.locator(".found").getByText(word).waitFor();
});
