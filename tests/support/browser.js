import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const desktop = { viewport: { width: 1200, height: 800 } };
export const phone = {
  viewport: { width: 360, height: 700 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: process.env.SCREENSHOTS ? 2 : 1,
};

/** The tests of a file share one browser. */
let launched;
after(async () => (await launched)?.close());

/**
 * Returns a way to open a page: on a device, with cookies of its own, or as another tab beside a
 * page. Any error in one fails the test.
 */
export async function startBrowser(test) {
  launched ??= chromium.launch({
    executablePath:
      process.env.CHROMIUM ??
      execSync("command -v chromium || command -v chromium-browser").toString().trim(),
    // A name that is not localhost makes the page an insecure context, as on a home network.
    args: ["--no-proxy-server", "--host-resolver-rules=MAP * 127.0.0.1"],
  });
  const browser = await launched;
  const errors = [];
  test.after(async () => {
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(errors, []);
  });
  return async (device) => {
    const context = device.context?.() ?? (await browser.newContext(device));
    // The tutorial's dice would be taken for the game's.
    if (!device.isFirstVisit)
      await context.addInitScript(`try { localStorage.taught = true } catch {}`);
    const page = await context.newPage();
    page.setDefaultTimeout(Number(process.env.BROWSER_TIMEOUT ?? 60_000));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()),
    );
    return page;
  };
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const see = (page, text) => page.getByText(text).first().waitFor();

export async function boardOn(page) {
  const grid = "[role=grid]:not(.tutorial *)";
  await page.locator(grid).waitFor();
  return page.$$eval(`${grid} [role=row]`, (rows) =>
    rows.map((row) => [...row.children].map((cell) => cell.textContent)),
  );
}

export const foundOn = (page) => page.locator(".found li").allInnerTexts();

export async function type(page, word) {
  await page.getByLabel("Word", { exact: true }).fill(word);
  await page.keyboard.press("Enter");
  // The verdict may add the word's accents.
  await page.waitForFunction(
    (typed) =>
      document
        .querySelector(".verdict")
        ?.textContent.normalize("NFD")
        .replace(/\p{M}/gu, "")
        .includes(typed),
    word,
  );
}

/** Real touches, which unlike Playwright's can drag and overlap. */
export async function fingersOn(page) {
  const tools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    tools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return {
    touch,
    middleOf,
    lift: () => touch("touchEnd", []),
    /** Leaves the finger on the last of the dice, which are counted row by row. */
    async drag(...dice) {
      await page.locator("body:not(.held-dice)").waitFor();
      for (const [i, die] of dice.entries())
        await touch(i ? "touchMove" : "touchStart", [
          await middleOf(page.getByRole("gridcell").nth(die)),
        ]);
    },
  };
}

export async function endRound(page) {
  await press(page, "End");
  await press(page, "End now?");
  await page.locator(".review").waitFor();
}

async function inspectOnce(page, name, colorScheme) {
  const { width } = page.viewportSize();
  await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
  if (process.env.SCREENSHOTS)
    await page.screenshot({
      path: `${process.env.SCREENSHOTS}/${name}-${width}-${colorScheme}.png`,
      fullPage: true,
    });
  const { violations } = await page.evaluate(() =>
    window.axe.run({ runOnly: ["wcag2a", "wcag2aa"], resultTypes: ["violations"] }),
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`),
    [],
  );
  await page.emulateMedia({ reducedMotion: null });
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    width,
    `${name} is too wide`,
  );
}

/**
 * A screen must fit its width and pass axe's checks. With $BOGGLE_ALL_TESTS, a phone's is tried
 * at 320 px too, upright in the dark and on its side. $SCREENSHOTS keeps pictures, and adds a tablet's.
 */
export async function inspect(page, name) {
  const own = page.viewportSize();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  if (own.width === phone.viewport.width && process.env.BOGGLE_ALL_TESTS) {
    await page.setViewportSize({ width: 320, height: 568 });
    await inspectOnce(page, name, "dark");
    await page.setViewportSize({ width: 568, height: 320 });
    await inspectOnce(page, name, "light");
    await page.setViewportSize(own);
  }
  if (process.env.SCREENSHOTS) {
    await page.setViewportSize({ width: 820, height: 1100 });
    await inspectOnce(page, name, "dark");
    await page.setViewportSize(own);
  }
  await inspectOnce(page, name, "light");
}
