// What only the static site does. solo.test.js runs against it too.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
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
import { Client, Server, solo, temporaryFolder } from "../support/server.js";
import { Site } from "../support/site.js";

const link = "/replay?board=QuITE/APYO/TINU/EDSE";

async function visit(t, device = desktop) {
  const site = await Site.start(t);
  const open = await startBrowser(t);
  const page = await open(device);
  await page.goto(site.url);
  return { site, open, page };
}

async function replay(page, site, path = link) {
  await page.goto(site.at(path));
  await see(page, "A board for you");
  await press(page, "Play");
  await boardOn(page);
}

async function chooseLanguage(page, language) {
  await page.getByText("Options").click();
  await page.getByLabel("Language").selectOption(language);
}

const isInstalled = (page) => page.evaluate(async () => !!(await navigator.serviceWorker.ready));
const pastGames = (page) => page.getByLabel("Latest games").getByRole("listitem");

/** Puts records in the page's database, as another tab or version would. */
const store = (page, records, version = 1) =>
  page.evaluate(
    ([records, version]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("boggle", version);
        opening.onupgradeneeded = ({ oldVersion }) =>
          oldVersion || opening.result.createObjectStore("records");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("records", "readwrite");
          for (const [key, text] of Object.entries(records))
            transaction.objectStore("records").put(text, key);
          transaction.oncomplete = () => resolve(opening.result.close());
        };
      }),
    [records, version],
  );

test("a first visit is small, can be installed, and is enough to play offline", async (t) => {
  const { site, open, page } = await visit(t, phone);
  await see(page, "boggle serve --lan");
  assert.equal(await page.getByText("Open a room").count(), 0);
  await press(page, "Play");
  await boardOn(page);
  await isInstalled(page);
  const bytes = site.sent.reduce((sum, { size }) => sum + size, 0);
  assert.ok(bytes <= 1_300_000, `${bytes} bytes`);
  assert.deepEqual(
    site.sent.filter(({ name }) => /^(words-(?!en)|meanings)/.test(name)),
    [],
  );
  const tools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  site.isDown = true;
  const later = await open(page);
  await page.close();
  await replay(later, site);
  await type(later, "PINES");
  await endRound(later);
  await see(later, "2 points");
  await later.goto(site.url);
  await chooseLanguage(later, "Deutsch");
  await press(later, "Play");
  await see(later, "The German words could not be fetched");
  await inspect(later, "offline");
  site.isDown = false;
  await press(later, "Play");
  await boardOn(later);
});

test("once one meaning has been shown, all work offline", async (t) => {
  const { site, page } = await visit(t);
  await replay(page, site);
  await endRound(page);
  await page.getByRole("button", { name: /^PINES/ }).click();
  await see(page, "coniferous tree");
  await isInstalled(page);
  while (!site.sent.some(({ name }) => name.startsWith("meanings-Z")))
    await page.waitForTimeout(50);
  site.isDown = true;
  await page.reload();
  await page.getByRole("button", { name: /^TIDE / }).click();
  await see(page, "rise and fall of the sea");
});

test("the board of the day and its answers are the server's, in any script", async (t) => {
  const { site, page } = await visit(t);
  const server = await Server.start(t);
  const { languages } = await (await Client.of(server)).call("hello");
  for (const language of ["en", "de", "es", "sv", "el", "he"]) {
    const index = languages.indexOf(language);
    const player = await solo(server, { daily: true, settings: { language } });
    player.send("finish");
    const { board, answers } = (await player.phase("results")).results;

    await page.goto(site.url);
    await chooseLanguage(page, { index });
    await page.getByRole("button", { name: /^Board of the day/ }).click();
    assert.deepEqual(await boardOn(page), board, language);
    await endRound(page);
    assert.deepEqual(
      await page.locator(".review .chips button").allTextContents(),
      answers.map(({ word, spelled = word, points }) => `${spelled} ${points}`),
    );
  }
});

test("tabs share one history, and even one game", async (t) => {
  const { site, open, page } = await visit(t);
  const [second, twin] = [await open(page), await open(page)];
  await replay(page, site);
  await replay(second, site, "/replay?board=NEEA/BART/TIEN/TREF");
  await twin.goto(page.url());
  await boardOn(twin);
  const typeAll = async (tab, words) => {
    for (const word of words) await type(tab, word);
  };
  await Promise.all([
    typeAll(page, ["PINES", "PINS", "QUIT"]),
    typeAll(twin, ["TIDE", "SIDE"]),
    typeAll(second, ["BART", "TREE", "TREAT", "NEAR", "BEAR"]),
  ]);
  await twin.locator(".found li").nth(4).waitFor();
  await Promise.all([endRound(page), endRound(second)]);
  await see(twin, "You found 5 words");

  await second.goto(site.at("/history"));
  await pastGames(second).nth(1).waitFor();
  const games = await pastGames(second).allInnerTexts();
  assert.deepEqual(games.map((text) => /\d+ words/.exec(text)[0]).sort(), ["4 words", "5 words"]);
});

test("the day's puzzle outlasts other games and a damaged time, and storage is asked to last", async (t) => {
  const site = await Site.start(t);
  const page = await (await startBrowser(t))(desktop);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.hasAsked = true);
  });
  await page.goto(site.url);
  const openPuzzle = () => page.getByRole("button", { name: /^Puzzle of the day/ }).click();
  await openPuzzle();
  await boardOn(page);
  assert.equal(await page.evaluate(() => window.hasAsked), true);
  const puzzle = page.url();
  await page.getByRole("button", { name: /^(End|Give up)/ }).click();
  await page.locator("button.danger").click();
  await page.locator(".review").waitFor();
  for (let game = 0; game < 5; game++) {
    await replay(page, site);
    if (game < 4) await endRound(page);
  }
  const game = page.url();
  for (const damage of [{ device_time: "7" }, { clock: "9".repeat(18) }]) {
    await page.goto(`${site.url}notices.txt`);
    await store(page, damage);
    await page.goto(game);
    await page.getByRole("timer").waitFor();
  }
  await page.goto(site.url);
  await openPuzzle();
  await page.locator(".review").waitFor();
  assert.equal(page.url(), puzzle);
});

test("a round that ends while no tab is open reaches the history", async (t) => {
  const { site, open, page } = await visit(t);
  await replay(page, site, `${link}&seconds=6`);
  await type(page, "PINES");
  const later = await open(page);
  await page.close();
  await later.waitForTimeout(6000);
  await later.goto(site.at("/history"));
  await see(later, "PINES");
});

test("the stored records of format 1 open, and a newer format is left alone", async (t) => {
  const site = await Site.start(t);
  const page = await (await startBrowser(t))(desktop);
  const sample = JSON.parse(readFileSync(new URL("../samples/site-1.json", import.meta.url)));
  await page.goto(`${site.url}notices.txt`);
  await see(page, "Beresford");
  // Stored by a clock that was a day fast, and with two records that have been damaged since.
  const device_time = String(Date.now() + 86_400_000);
  await store(page, { ...sample.records, device_time, "game/you/cut": "{", "game/you/bare": "{}" });
  await page.goto(site.at(`/r/${sample.paused_room}`));
  await press(page, "Resume");
  await boardOn(page);
  assert.deepEqual(await foundOn(page), ["TREE 1", "TREAT 2"]);
  await page.goto(`${site.url}notices.txt`);
  await store(page, { device_time: String(Date.now() - 100_000) });
  await page.goto(site.at(`/r/${sample.paused_room}`));
  assert.match(await page.getByRole("timer").innerText(), /^(0:|1:[0-2])/);
  await page.goto(site.at("/history"));
  await see(page, "2 words · 2 of");

  await store(page, {}, 2);
  await page.goto(site.at("/"));
  await press(page, "Play");
  await see(page, "A newer version of the game has been used here");
});

test("a word that cannot be stored does not count, and play goes on afterwards", async (t) => {
  const { site, page } = await visit(t);
  await replay(page, site);
  await type(page, "PINES");
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      IDBObjectStore.prototype.put = put;
      queueMicrotask(() => this.transaction.abort());
      return put.apply(this, values);
    };
  });
  await type(page, "TIDE");
  await see(page, "did not let the game be stored");
  await type(page, "PINS");
  await page.reload();
  await boardOn(page);
  assert.deepEqual(await foundOn(page), ["PINS 1", "PINES 2"]);
});

test("a stored game whose words cannot be fetched waits, and holds up no other", async (t) => {
  const site = await Site.start(t);
  const page = await (await startBrowser(t))(desktop);
  // Plain HTTP keeps no file.
  const url = site.url.replace("127.0.0.1", "school.test");
  await page.goto(url);
  await chooseLanguage(page, "Italiano");
  await press(page, "Play");
  const board = await boardOn(page);

  site.lacks = /^words-it/;
  await page.reload();
  await see(page, "The game's words could not be fetched");
  await page.goto(`${url}#/solve?board=CA/XT`);
  await see(page, "3 words");
  site.lacks = undefined;
  await page.goto(`${url}#/`);
  await page.getByText("Back to your game").click();
  assert.deepEqual(await boardOn(page), board);

  site.lacks = /^worker/;
  await page.reload();
  await see(page, "The game could not be started");
});

test("in another site's frame it plays unsaved, or says why it cannot", async (t) => {
  const site = await Site.start(t);
  const folder = temporaryFolder(t);
  writeFileSync(
    `${folder}/index.html`,
    `<iframe name=plain src="${site.url}" height=700></iframe>
     <iframe name=closed src="${site.url}" sandbox=allow-scripts></iframe>`,
  );
  const course = await Site.start(t, folder);
  const page = await (await startBrowser(t))(desktop);
  await page.goto(course.url.replace("127.0.0.1", "localhost"));
  await see(page.frame("closed"), "cannot run in this frame");
  const frame = page.frame("plain");
  await see(frame, "Open it in its own tab");
  await press(frame, "Play");
  await boardOn(frame);
  await endRound(frame);
});

test("it plays over plain HTTP, and says why it cannot from a file", async (t) => {
  const site = await Site.start(t);
  const page = await (await startBrowser(t))(desktop);
  await page.goto(`${site.url.replace("127.0.0.1", "school.test")}index.html`);
  assert.equal(await page.evaluate(() => window.isSecureContext), false);
  await press(page, "Play");
  await boardOn(page);
  await page.goto(new URL(`${site.folder}/index.html`, `file://${process.cwd()}/`).href);
  await see(page, "only from a web host");
});

test("a new version takes over once the old one's tabs have closed", async (t) => {
  const { site, open, page } = await visit(t);
  await replay(page, site);
  await type(page, "PINES");
  await isInstalled(page);
  await page.reload();
  const game = page.url();

  const folder = temporaryFolder(t);
  cpSync(site.folder, folder, { recursive: true });
  const script = readFileSync(`${folder}/service-worker.js`, "utf8");
  writeFileSync(`${folder}/service-worker.js`, script.replace("<title>", "<meta name=new><title>"));
  site.folder = folder;
  await page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  const later = await open(page);
  await page.close();
  site.isDown = true;
  do {
    await later.goto("about:blank");
    await later.waitForTimeout(200);
    await later.goto(game);
  } while ((await later.locator("meta[name=new]").count()) === 0);
  await boardOn(later);
  assert.deepEqual(await foundOn(later), ["PINES 2"]);
});
