// The page's own logic, with no server: the outbox, the session and the guard on taps.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Window } from "happy-dom";
import { importPage } from "../support/page_code.js";

const { Outbox, Session, guardTaps } = await importPage("net/outbox", "net/session", "taps");

let timers;
/** Runs the timers that are due within that time. */
function pass(milliseconds) {
  for (let due; (due = [...timers].find(([, timer]) => timer.delay <= milliseconds));) {
    timers.delete(due[0]);
    due[1].run();
  }
}

beforeEach(() => {
  const { document, localStorage, MutationObserver } = new Window();
  const set = (run, delay) => [...timers.set({}, { run, delay }).keys()].at(-1);
  timers = new Map();
  Object.assign(globalThis, {
    document,
    localStorage,
    MutationObserver,
    addEventListener: document.addEventListener.bind(document),
    window: { setTimeout: set, setInterval: () => undefined },
    clearTimeout: (id) => timers.delete(id),
  });
});

function seated() {
  const page = { sent: [], session: new Session("ROOM") };
  const connect = (code, listener) => {
    Object.assign(page, { listener, hear: (message) => listener.heard(JSON.stringify(message)) });
    return { send: (text) => page.sent.push(JSON.parse(text)), close() {} };
  };
  page.session.connect({ connect }, () => undefined);
  page.listener.opened();
  page.hear({ type: "room", players: [], round: 1, phase: "playing", hand: { words: [] } });
  return page;
}

test("the outbox outlasts a reload, but for a wish to leave", () => {
  const outbox = new Outbox("key");
  const [answered, { tag }] = ["cat", "dog"].map((word) => outbox.add({ type: "word", word }, 3));
  outbox.add({ type: "leave" });
  outbox.take(answered.id);
  assert.deepEqual(
    new Outbox("key").entries.map(({ message }) => message),
    [{ type: "word", word: "dog", round: 3, id: 1, tag }],
  );
});

test("an answer in one tab leaves what waits in another", () => {
  const tabs = [new Outbox("key"), new Outbox("key")];
  const [first] = tabs.map((tab, i) => tab.add({ type: "word", word: ["cat", "dog"][i] }, 1));
  tabs[0].take(first.id);
  assert.deepEqual(
    new Outbox("key").entries.map(({ message }) => message.word),
    ["dog"],
  );
});

test("a word that met a pause is sent again, and counts though it is then a repeat", () => {
  const { session, sent, hear } = seated();
  session.send({ type: "word", word: "cat" });
  hear({ type: "room", players: [], round: 1, phase: "paused", hand: { words: [] } });
  hear({ type: "error", id: 1, code: "round-paused", message: "in any words" });
  assert.equal(session.feedback, undefined);
  hear({ type: "room", players: [], round: 1, phase: "playing", hand: { words: [] } });
  assert.deepEqual(
    sent.map(({ word }) => word),
    ["cat", "cat"],
  );
  hear({ type: "verdict", id: 1, word: "CAT", verdict: "repeat", points: 1, common: true });
  assert.deepEqual(session.room.hand.words, [{ word: "CAT", points: 1, common: true }]);
});

test("a late word is told apart from a refused one by its code", () => {
  const { session, hear } = seated();
  for (const word of ["cat", "dog"]) session.send({ type: "word", word });
  hear({ type: "error", id: 1, code: "round-over", message: "in any words" });
  hear({ type: "error", id: 2, code: "too-many", message: "the round is over" });
  assert.deepEqual(session.lateIn(1), ["CAT"]);
  assert.equal(session.feedback.word, "DOG");
});

test("a double tap sends one request, but two words are two", () => {
  const { session, sent } = seated();
  for (let tap = 0; tap < 2; tap++) session.send({ type: "computer", level: "child" });
  assert.equal(sent.length, 1);
  pass(1000);
  session.send({ type: "computer", level: "child" });
  for (let tap = 0; tap < 2; tap++) session.send({ type: "word", word: "cat" });
  assert.equal(sent.length, 4);
});

test("what waited goes out in order when the line is back", () => {
  const { session, sent, listener } = seated();
  for (const word of ["cat", "dog"]) session.send({ type: "word", word });
  sent.length = 0;
  listener.opened();
  session.send({ type: "finish" });
  assert.equal(sent.length, 1);
  pass(80);
  assert.deepEqual(
    sent.map(({ id }) => id),
    [1, 2, 3],
  );
});

test("taps are held only after a control changes under a finger", async () => {
  guardTaps();
  const holdsAfter = async (detail, text) => {
    document.body.innerHTML = "<button>Play</button>";
    const button = document.querySelector("button");
    button.dispatchEvent(new document.defaultView.MouseEvent("click", { bubbles: true, detail }));
    button.textContent = text;
    await document.defaultView.happyDOM.waitUntilComplete();
    const isHeld = document.body.classList.contains("held-controls");
    pass(750);
    assert.ok(!document.body.classList.contains("held-controls"));
    return isHeld;
  };
  assert.equal(await holdsAfter(0, "Stop"), false, "a key");
  assert.equal(await holdsAfter(1, "Stop"), true);
});
