// The main paths in the browser that the argument names: "firefox" or "webkit".

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Key } from "selenium-webdriver";
import { Client, safeWords, Server } from "../support/server.js";
import { Site } from "../support/site.js";
import { Page } from "../support/webdriver.js";

const engine = process.argv[2];

async function say(page, word) {
  await page.field("Word").sendKeys(word, Key.ENTER);
  await page.see(`${word} +`);
}

async function endRound(page) {
  await page.press("End");
  await page.press("End now?");
}

for (const Host of [Server, Site])
  test(`solo play, history and a paper game, on the ${Host.name}`, async (t) => {
    const host = await Host.start(t);
    const page = await Page.open(t, engine);
    await page.goto(host.at("/replay?board=QuITE/APYO/TINU/EDSE"));
    await page.press("Play");
    const board = await page.board();
    await say(page, "QUIT");
    await page.drag([5, 9, 10, 15, 14]);
    await page.see("PINES +2");

    await page.browser.navigate().refresh();
    assert.deepEqual(await page.board(), board);
    await page.press("Pause");
    await page.press("Resume");
    await page.board();
    await endRound(page);
    await page.see("3 points");
    await page.tap('//button[starts-with(., "PINES")]');
    await page.see("coniferous tree");
    await page.goto(host.at("/history"));
    await page.see("2 words");

    await page.goto(host.at("/paper"));
    await page.field("Letters of the board").sendKeys("atee/apyo/tinu/edse");
    await page.field("Words of player 1").sendKeys("pines pins");
    await page.field("Words of player 2").sendKeys("pins tide");
    await page.press("Show words and scores");
    await page.see("Player 1 wins with 2 points");
  });

test("a room outlasts a server that is down for long", async (t) => {
  const server = await Server.start(t);
  const page = await Page.open(t, engine);
  await page.goto(server.url);
  await page.press("Play with friends");
  await page.field("Your name").sendKeys("Ann");
  await page.press("Open a room");
  const code = await page.find('//*[@class = "code"]').getText();
  await (await Client.of(server)).call("join", { code, name: "Bob" });
  await page.see("2 players");
  await page.press("Start");
  const [first, second] = safeWords(await page.board());
  await say(page, first.word);

  await server.stop("SIGKILL");
  await page.see("Reconnecting");
  await page.field("Word").sendKeys(second.word, Key.ENTER);
  // Time enough for Firefox to back off a long way.
  await sleep(30_000);
  await server.run();
  const start = performance.now();
  await page.see(`${second.word} +`);
  t.diagnostic(`back after ${Math.round(performance.now() - start)} ms`);
  await endRound(page);
  await page.see("You win");
});
