// Firefox and WebKit as Debian has them. Playwright drives only its own builds of those.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder, By, until } from "selenium-webdriver";
import { freePort } from "./server.js";

const engines = {
  firefox: { driver: "geckodriver", browserName: "firefox" },
  webkit: { driver: "WebKitWebDriver", browserName: "MiniBrowser" },
};

export class Page {
  static async open(test, engine) {
    const { driver, browserName } = engines[engine];
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    const page = new Page();
    test.after(async () => {
      await page.browser?.quit();
      child.kill();
    });
    while (!(await fetch(`${url}/status`).catch(() => false))) await sleep(100);
    page.browser = await new Builder()
      .usingServer(url)
      .withCapabilities({ browserName, acceptInsecureCerts: true })
      .build();
    return page;
  }

  goto(url) {
    return this.browser.get(url);
  }

  find(xpath) {
    return this.browser.wait(until.elementLocated(By.xpath(xpath)), 60_000, xpath, 20);
  }

  see(text) {
    return this.find(`//body[contains(., "${text}")]`);
  }

  /** Waits out the moment in which the page takes no taps. */
  async tap(xpath) {
    await this.find(`//body[not(contains(@class, "held"))]${xpath}`).click();
  }

  press(name) {
    return this.tap(`//*[self::button or self::summary or self::a][normalize-space() = "${name}"]`);
  }

  field(label) {
    const named = `@aria-label = "${label}" or parent::label[span = "${label}"]`;
    return this.find(`(//input | //textarea)[${named}]`);
  }

  async board() {
    await this.find(
      '//body[not(contains(@class, "held"))]//*[@class = "table"]//*[@role = "grid"]',
    );
    return this.browser.executeScript(() =>
      [...document.querySelectorAll("[role=grid] [role=row]")].map((row) =>
        [...row.children].map((cell) => cell.textContent),
      ),
    );
  }

  /** Across the dice with these numbers, counted from 0. */
  async drag(cells) {
    const dice = await this.browser.findElements(By.css(".die"));
    const actions = this.browser.actions({ async: true }).move({ origin: dice[cells[0]] }).press();
    for (const cell of cells.slice(1)) actions.move({ origin: dice[cell] });
    await actions.release().perform();
  }
}
