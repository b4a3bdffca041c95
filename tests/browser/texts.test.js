// The catalogues, held against each other and against the code that asks for their texts.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { FluentResource } from "@fluent/bundle";
import ts from "typescript";
import { importPage, pageSource } from "../support/page_code.js";

const { pageLanguages, setPageLanguage, page, t } = await importPage("texts/texts");

const sources = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"));
const found = (texts, pattern) =>
  texts.flatMap((text) => [...text.matchAll(pattern)].map(([, first]) => first));
const set = (items) => [...new Set(items)].sort();

/** For each text, the names of its values. */
function catalogue(code) {
  const { body } = new FluentResource(readFileSync(`${pageSource}/texts/${code}.ftl`, "utf8"));
  return Object.fromEntries(
    body.map(({ id, value }) => [id, set(found([JSON.stringify(value)], /"var","name":"(\w+)"/g))]),
  );
}

const english = catalogue("en");
const code = sources(pageSource, /\.tsx?$/);
const engine = ["src", "bindings/js"].flatMap((folder) =>
  sources(`${pageSource}/../../${folder}`, /\.[ch]pp$/),
);
const phrases = found(
  engine,
  /(?:\.as\(|phrase(?: = )?|(?<=return refused\([^;]*))\s*\{"([a-z-]+)"/g,
).concat(found(code, /Trouble\("([a-z-]+)"/g));

test("every text that the page asks for is in the English catalogue, and no other", () => {
  const asked = found(code, /\bt\(([^(){]*)/g).flatMap((ids) => found([ids], /"([a-z-]+)"/g));
  assert.deepEqual(
    asked.filter((id) => !(id in english)),
    [],
  );
  const isAsked = (id) =>
    asked.includes(id) || /^(name|bonus)-/.test(id) || phrases.includes(id.slice(4));
  assert.deepEqual(
    Object.keys(english).filter((id) => !isAsked(id)),
    [],
  );
});

test("each translation has every text with its values, and every refusal", () => {
  const all = set([...Object.keys(english), ...phrases.map((id) => `why-${id}`)]);
  for (const language of pageLanguages.filter((one) => one !== "en")) {
    const texts = catalogue(language);
    assert.deepEqual(Object.keys(texts).sort(), all, language);
    for (const [id, values] of Object.entries(texts))
      assert.deepEqual(values, english[id] ?? catalogue("de")[id], `${id} in ${language}`);
  }
});

test("no text is written into the page's markup", () => {
  const written = [];
  const visit = (node) => {
    const isLabel =
      ts.isStringLiteral(node) &&
      /^(aria-label|label|title|placeholder|message)$/.test(node.parent.name?.text);
    if ((ts.isJsxText(node) || isLabel) && /\p{L}/u.test(node.text)) written.push(node.text.trim());
    ts.forEachChild(node, visit);
  };
  for (const text of sources(pageSource, /\.tsx$/))
    visit(ts.createSourceFile("page.tsx", text, ts.ScriptTarget.Latest, true));
  assert.deepEqual(set(written), ["&nbsp;", "Boggle", "boggle serve --lan"]);
});

test("the page takes the first of the browser's languages that it has, and its plurals", () => {
  setPageLanguage("", ["ja", "fr-CA", "en"]);
  assert.deepEqual(
    [0, 2].map((count) => t("words", { count })),
    ["0 mot", "2 mots"],
  );
  setPageLanguage("he", ["fr-CA"]);
  assert.equal(page.direction, "rtl");
  assert.equal(t("streak", { count: 2 }), "יומיים ברצף");
  setPageLanguage("", ["ja"]);
  assert.equal(t("words", { count: 0 }), "0 words");
});
