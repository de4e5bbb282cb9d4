// Nothing is lost: through a reload, Back, Forward, a second tab, a night, or damaged storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  ADDRESS, DESKTOP, ROOT, STORAGE_KEY, follow, hasTurn, isDrawn, launch, newProfile, open, openTab, press, push, reload, rows, running, screenText, sees,
  stored, storing, until, winWithHints,
} from "./helpers.js";
import { say, words } from "./words.js";

const browser = await launch();
after(() => browser.close());

test("each kind of screen comes back after a reload, and Back and Forward go through them all", async (t) => {
  const page = await open(t, browser, "#menu");
  const visited = [];
  for (const [fragment, keys] of [
    ["#board=1,2&opponent=human", "1 Enter 2 Enter s 1 Enter"],
    ["#board=0,2&opponent=expert", "2 Enter"],
    ["#lesson=4", "s s 1"],
    ["#puzzles", "h h"],
    ["#daily", "h h h"],
    ["#game=chomp&board=4,4&opponent=human", "ArrowRight Enter"],
    ["#explore&board=9&max-take=2", "ArrowRight Enter ArrowRight"],
  ]) {
    await follow(page, fragment);
    await press(page, keys);
    const shown = await screenText(page);
    await reload(page);
    // The instruction follows the device, and this key does nothing else.
    await press(page, "Shift");
    assert.equal(await screenText(page), shown);
    visited.push([page.url(), shown]);
  }
  for (const [method, steps] of [["goBack", visited.toReversed()], ["goForward", visited]]) {
    for (const [url, shown] of steps) {
      for (let tries = 0; page.url() !== url && tries < 3; tries++) await page[method]();
      assert.equal(await screenText(page), shown);
    }
  }
});

test("a closed tab comes back where it was, and a new game leaves the old one within reach", async (t) => {
  const first = await open(t, browser, "#board=7,8&opponent=human");
  await press(first, "2 Enter");
  await first.close();
  const page = await openTab(first.context(), "");
  assert.deepEqual(await rows(page), [5, 8]);
  await follow(page, "#board=9&opponent=human");
  await press(page, "1 Enter");
  await follow(page, "#board=7,8&opponent=human");
  assert.deepEqual(await rows(page), [5, 8]);
});

test("two tabs show what the other has earned, follow one game, and then stop writing", async (t) => {
  const one = await open(t, browser, "#menu");
  const other = await openTab(one.context(), "#daily");
  await winWithHints(other);
  await sees(one, words("streak", { days: 1 }), "#menu-screen");

  await follow(one, "#board=6,9&opponent=human&seed=1");
  await press(one, "1 Enter");
  await other.waitForFunction((key) => localStorage[key].includes("[6,9]"), STORAGE_KEY);
  await follow(other, "#board=6,9&opponent=human&seed=1");
  await press(other, "2 Enter");
  await until(async () => (await rows(one))[0] === 3);

  await one.waitForTimeout(1200);
  await one.evaluate(() => addEventListener("storage", () => (window.hasHeardMore = true)));
  await one.waitForTimeout(1200);
  assert.equal(await one.evaluate(() => window.hasHeardMore), undefined);
});

test("a tab that is left open overnight knows the new day", async (t) => {
  const context = await newProfile(t, browser);
  await context.clock.setFixedTime("2027-03-01T23:00:00");
  const page = await openTab(context, "#daily");
  await winWithHints(page);
  await context.clock.setFixedTime("2027-03-02T08:00:00");
  await reload(page);
  assert.ok(await hasTurn(page));
  await winWithHints(page);
  await context.clock.setFixedTime("2027-03-03T08:00:00");
  await follow(page, "#daily=2027-03-03");
  await winWithHints(page);
  await sees(page, words("streak", { days: 3 }), "body");
});

test("progress that version 1 stored opens whole, and is stored as version 2", async (t) => {
  const released = readFileSync(`${ROOT}/crates/nim-play/tests/data/progress-v1.json`, "utf8");
  const page = await open(t, browser, "", DESKTOP, storing({ [STORAGE_KEY]: released }));
  assert.deepEqual(await rows(page), [1, 4, 2]);
  await press(page, "m");
  await sees(page, words("learn-status", { ticks: 1 }));
  assert.equal(JSON.parse(await stored(page)).version, 2);
});

test("damaged storage is left alone until the player starts afresh, and is then kept aside", async (t) => {
  const damaged = '{"version":1,"ticks":[1,';
  const page = await open(t, browser, "#board=4,5&opponent=human", DESKTOP, storing({ [STORAGE_KEY]: damaged, [`${STORAGE_KEY}-damaged-1`]: "older" }));
  await sees(page, words("storage-unreadable", { cause: say("progress-is-damaged") }), "[role=alert]");
  await press(page, "2 Enter");
  assert.equal(await stored(page), damaged);

  await push(page, "#notice-remedy");
  assert.deepEqual([await stored(page, `${STORAGE_KEY}-damaged-1`), await stored(page, `${STORAGE_KEY}-damaged-2`)], ["older", damaged]);
  await page.goto(`${ADDRESS}?again`);
  await isDrawn(page);
  assert.deepEqual(await rows(page), [2, 5]);
  assert.ok(await page.locator("#notice").isHidden());
});

test("with storage blocked, full or from a newer page, the page says so and plays on", async (t) => {
  const newer = '{"version":3}';
  for (const [cause, prepare, kept] of [
    [words("storage-full"), running(`Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })`)],
    [words("storage-full"), running(`Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }`)],
    [words("progress-is-newer", { version: 3 }), storing({ [STORAGE_KEY]: newer }), newer],
  ]) {
    const page = await open(t, browser, "#board=1,2", DESKTOP, prepare);
    await sees(page, cause, "[role=alert]");
    assert.ok(await page.locator("#notice-remedy").isHidden());
    await winWithHints(page);
    await sees(page, words("wins", { who: "you" }));
    if (kept) assert.equal(await stored(page), kept);
  }
});
