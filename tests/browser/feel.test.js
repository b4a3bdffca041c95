// What a player sees, hears and reads beyond the rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardOn,
  desktop,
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

const link = "/replay?board=QuITE/APYO/TINU/EDSE";

/** Counts the page's notes, vibrations and jumping dice. */
function listen() {
  const heard = (window.heard = { notes: 0, pulses: 0, jumps: 0 });
  const count = (owner, method, kind) => {
    const real = owner[method];
    owner[method] = function (...values) {
      heard[kind]++;
      return real.apply(this, values);
    };
  };
  count(OscillatorNode.prototype, "start", "notes");
  count(Navigator.prototype, "vibrate", "pulses");
  count(Element.prototype, "animate", "jumps");
}

test("a first visit teaches the drag, once", async (t) => {
  const server = await Server.start(t);
  const open = await startBrowser(t);
  const [page, hurried] = [
    await open({ ...phone, isFirstVisit: true }),
    await open({ ...desktop, isFirstVisit: true }),
  ];
  await page.goto(server.url);
  await see(page, "Drag through the letters");
  await inspect(page, "tutorial");
  const { drag, lift } = await fingersOn(page);
  await drag(0, 1, 2, 3);
  await lift();
  await see(page, "That is all there is to it");
  await hurried.goto(server.url);
  await press(hurried, "Skip");
  for (const taught of [page, hurried]) {
    await taught.reload();
    await see(taught, "Options");
    assert.equal(await taught.locator(".tutorial").count(), 0);
  }
});

test("a word shows its state under the finger, and lands by its worth", async (t) => {
  const server = await Server.start(t);
  const page = await (await startBrowser(t))(phone);
  await page.addInitScript(listen);
  await page.goto(server.at(link));
  await press(page, "Play");
  await boardOn(page);
  const { drag, lift } = await fingersOn(page);
  const state = (name) => page.locator(`.tray[data-state=${name}]`).waitFor();
  const signalsOf = async (word) => {
    await page.evaluate(() => Object.assign(window.heard, { notes: 0, pulses: 0, jumps: 0 }));
    await type(page, word);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))),
    );
    return page.evaluate(() => window.heard);
  };

  await drag(5, 9, 10, 14);
  await state("new");
  await inspect(page, "drag-new");
  await lift();
  await see(page, "PINS +1");
  await drag(5, 9, 10, 14);
  await state("found");
  await lift();
  await drag(5, 6, 10);
  await state("none");
  await lift();
  await see(page, "PYN");

  assert.deepEqual(await signalsOf("TIDE"), { notes: 2, pulses: 1, jumps: 4 });
  assert.deepEqual(await signalsOf("PINES"), { notes: 3, pulses: 1, jumps: 5 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.deepEqual(await signalsOf("SIDE"), { notes: 2, pulses: 0, jumps: 0 });
  await page.getByRole("switch", { name: "Sound" }).click();
  await page.reload();
  assert.equal((await signalsOf("QUIT")).notes, 0);
});

test("the last seconds are heard, a best is celebrated, and history shows progress", async (t) => {
  const server = await Server.start(t);
  const page = await (await startBrowser(t))(phone);
  await page.addInitScript(listen);
  await page.goto(server.url);
  for (const count of [1, 3]) {
    await press(page, count === 1 ? "Play" : "Play again");
    for (const { word } of safeWords(await boardOn(page)).slice(0, count)) await type(page, word);
    await page.evaluate(() => document.activeElement.blur());
    await endRound(page);
  }
  await see(page, "Personal best");
  await page.locator(".confetti").waitFor({ state: "attached" });
  await page.goto(server.at("/history"));
  await see(page, "in your last 2 games");
  assert.match(await page.locator(".figures").innerText(), /Games\s2\sWords found\s4/);
  assert.doesNotMatch(await page.locator("main").innerText(), /days/i);
  await inspect(page, "history-chart");

  await page.goto(server.at(`${link}&seconds=12`));
  await press(page, "Play");
  await page.waitForFunction(() => window.heard.notes > 0);
  assert.match(await page.getByRole("timer").innerText(), /^0:(10|0\d)/);
});

test("the page follows the browser's language, refusals too, and has a switch", async (t) => {
  const server = await Server.start(t);
  const page = await (await startBrowser(t))({ ...phone, locale: "de-AT" });
  await page.goto(server.url);
  await page.getByText("Mit Freunden spielen").click();
  await page.getByLabel("Raumcode").fill("ZZZZ");
  await press(page, "Raum betreten");
  await see(page, "Es gibt keinen Raum mit diesem Code");
  await see(page, "Klassisch · 3 Min. · Deutsch");
  await inspect(page, "home-de");
  await page.getByText("Optionen").click();
  await page.getByLabel("Regeln").selectOption("Word Hunt (3+)");
  await page.getByLabel("Raumcode").fill("");
  await page.getByLabel("Dein Name").fill("Maximiliane");
  await press(page, "Raum eröffnen");
  await page.getByLabel("Computer hinzufügen").selectOption("Perfekt");
  assert.equal(await page.getByLabel("Regeln").locator(":checked").innerText(), "Word Hunt (3+)");
  await inspect(page, "lobby-de");
  await press(page, "Starten");
  await boardOn(page);
  await press(page, "Ende");
  await press(page, "Beenden?");
  await page.locator(".standings").waitFor();
  await inspect(page, "standings-de");
  await page.getByLabel("Seite anzeigen auf").selectOption("Français");
  await page.goto(server.at("/replay?language=fr&board=ETEX/XXXX/XXXX"));
  await press(page, "Jouer");
  await page.getByLabel("Mot", { exact: true }).fill("ete ");
  await see(page, "ÉTÉ +1");
  await page.getByLabel("Mot", { exact: true }).fill("zut ");
  await see(page, "la grille n’a pas de Z");
  await inspect(page, "play-fr");
});

test("Hebrew runs from right to left, with final letters", async (t) => {
  const server = await Server.start(t);
  const page = await (await startBrowser(t))({ ...phone, locale: "he-IL" });
  await page.goto(server.url);
  await see(page, "אפשרויות");
  assert.equal(await page.locator("html").getAttribute("dir"), "rtl");
  await inspect(page, "home-he");
  await page.goto(server.at(`/replay?language=he&board=${encodeURIComponent("שלומ/ארבי/תהנד")}`));
  await press(page, "לשחק");
  await boardOn(page);
  const { drag, lift } = await fingersOn(page);
  await drag(0, 1, 2, 3);
  await lift();
  await page.locator(".found").getByText("שלום").waitFor();
  await inspect(page, "play-he");
  await press(page, "סיום");
  await press(page, "לסיים?");
  await page.locator(".lists").getByText("שלום").waitFor();
  await inspect(page, "results-he");
  await page.getByLabel("שפת הדף").selectOption("Deutsch");
  await page.getByLabel("Wörter von Du").waitFor();
  await page.getByLabel("Seite anzeigen auf").selectOption("עברית");

  await page.goto(server.at("/paper"));
  await page.getByLabel("אותיות הלוח").fill("שלומ/ארבי/תהנד/אאאא");
  await press(page, "הצגת מילים וניקוד");
  assert.equal(await page.locator(".lists h3 bdi").first().innerText(), "שחקן 1");
  await inspect(page, "paper-he");
});
