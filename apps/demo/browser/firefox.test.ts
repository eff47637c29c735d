// Playwright needs its own build of Firefox. Puppeteer drives a stock one, by WebDriver BiDi.
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../../testing/command.js";
import { findProgram, settled } from "./launch.js";
import { demo } from "./page.js";

const executablePath = findProgram("firefox-esr", "firefox");

/** They keep Firefox off the network. The page is at an address, so no name need be looked up. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
};

test.skipIf(!executablePath)(
  "Firefox shows each view, and keeps a file through Back and a reload",
  async () => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      extraPrefsFirefox: PREFERENCES,
      timeout: 120_000,
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const texts = (selector) =>
      page.$$eval(selector, (items) => items.map((item) => item.textContent));
    const expectShown = async (view, selector, expected) => {
      await page.waitForSelector(`[data-view=${view}] h1`);
      await settled(page);
      await expect.poll(() => texts(selector)).toContain(expected);
      expect([...faults, ...(await texts("[role=alert]"))], view).toEqual([]);
    };

    await page.goto(`${demo.url}?lang=en#/tagger?example=vino`);
    await expectShown("tagger", ".tagged b", "VERB");
    await page.click('[href="#/markov"]');
    await expectShown("markov", ".cell b", "0.018816");
    await page.click('[href="#/ngrams"]');
    await expectShown("ngrams", ".product", "4/15");
    const folder = scratchFolder({ "mine.txt": "a b\na c\nd b\n" });
    await (await page.$("[type=file]")).uploadFile(join(folder, "mine.txt"));
    await expectShown("ngrams", ".product", "1/3");
    for (const [view, selector, expected] of [
      ["smoothing", ".mass code", "d"],
      ["surprise", ".token span", "</s>"],
      ["write", ".bars code", "a"],
    ]) {
      await page.click(`[href="#/${view}"]`);
      await expectShown(view, selector, expected);
    }
    await page.evaluate(() => history.go(-3));
    await expectShown("ngrams", ".product", "1/3");
    await page.reload();
    await expectShown("ngrams", ".product", "1/3");
  },
);
