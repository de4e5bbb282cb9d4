// Everything can be seen. Each screen is measured in small, sideways, zoomed and large windows.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, button, follow, launch, open, press, push, running, sees } from "./helpers.js";
import { SCREENS } from "./screens.js";

/** The third and fourth are a phone on its side, and a laptop at 200% zoom. */
const WINDOWS = [[320, 568], [375, 553], [568, 320], [683, 325], [960, 470], [390, 844], [1024, 768]];
const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const LESSONS = 7;

const browser = await launch();
after(() => browser.close());

/** Runs in the page, once it has settled. Says what is out of view, covered or too small. */
async function faults(needsWholeBoard) {
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const isInView = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
  };
  const found = [];
  const note = (fault, elements) => found.push(...elements.map((element) => `${fault}: ${element.outerHTML.slice(0, 70)}`));
  note("too wide", shown("html, #board:has(.rows), .words").filter((box) => box.scrollWidth > box.clientWidth + 1));
  note("too small", shown("button:not(#board *), select, input").filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44));
  if (!shown("#table").length) return found;
  const chosen = shown(".cursor:not(.gone), .focus:not(:has(.cursor:not(.gone))) .label:not(.pile *)");
  note("out of view", [...shown("#controls button, #warning, #headline, #to-lessons, #lesson-tabs button"), ...chosen].filter((element) => !isInView(element)));
  note("scrolls", shown(needsWholeBoard ? "html, #board, .words" : "html").filter((box) => box.scrollHeight > box.clientHeight + 2));
  return found;
}

/** Measures what is showing in every window. */
async function measure(page, name, needsWholeBoard) {
  const found = [];
  for (const [width, height] of WINDOWS) {
    await page.setViewportSize({ width, height });
    found.push(...(await page.evaluate(faults, needsWholeBoard)).map((fault) => `${name} at ${width}x${height}: ${fault}`));
  }
  return found;
}

async function show(page, name) {
  await follow(page, SCREENS[name][0]);
  await press(page, SCREENS[name][1]);
}

test("every kind of screen has its buttons and its chosen place in view", async (t) => {
  const page = await open(t, browser, "#menu");
  const found = [];
  for (const name of Object.keys(SCREENS)) {
    await show(page, name);
    found.push(...(await measure(page, name, false)));
  }
  assert.deepEqual(found, []);
});

test("every step of every lesson fits whole, and each lesson is reached on a phone on its side", async (t) => {
  const page = await open(t, browser, "#lesson=1");
  const found = [];
  for (let lesson = 1; lesson <= LESSONS; lesson++) {
    await page.setViewportSize({ width: 640, height: 360 });
    await push(page, "Choose a lesson");
    await push(page, new RegExp(`^Lesson ${lesson}`));
    await sees(page, `Lesson ${lesson}`, "h1");
    for (let step = 1, hasMore = true; hasMore; step++) {
      found.push(...(await measure(page, `lesson ${lesson}, step ${step}`, true)));
      hasMore = (await button(page, /^skip/).count()) > 0;
      await press(page, "s");
    }
  }
  assert.deepEqual(found, []);
});

test("the largest puzzles fit whole, with the warning that the last stick loses", async (t) => {
  const page = await open(t, browser, "#puzzles&board=11,12,13,14,15&misere");
  await sees(page, /loses/i, "#warning");
  const found = await measure(page, "the largest of a run", true);
  for (const [name, date] of [["the daily of five rows", "2026-12-26"], ["the daily pile", "2026-12-22"]]) {
    await follow(page, `#daily=${date}`);
    found.push(...(await measure(page, name, true)));
  }
  assert.deepEqual(found, []);
});

test("axe finds nothing wrong on any kind of screen or dialog, light or dark", async (t) => {
  const page = await open(t, browser, "#menu", PHONE);
  await page.evaluate(axe.source);
  const found = [];
  let isDark = false;
  const check = async (name) => {
    isDark = !isDark;
    await page.emulateMedia({ colorScheme: isDark ? "dark" : "light" });
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    found.push(...violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`));
  };
  for (const name of ["table", "coins", "choose", "won", "mistake", "chomp", "kayles", "strip", "refusal", "menu"]) {
    await show(page, name);
    await check(name);
  }
  await push(page, /^Custom/);
  await check("custom");
  await follow(page, "#lesson=3");
  for (const name of ["Share", "Choose a lesson"]) {
    await push(page, name);
    await check(name);
    await push(page, "Close");
  }
  assert.deepEqual(found, []);
});

test("on a projector the board fills the screen, and a pile lies in one line", async (t) => {
  const page = await open(t, browser, "#board=30&max-take=3", PROJECTOR);
  const tops = await page.locator(".piece").evaluateAll((pieces) => pieces.map((piece) => piece.offsetTop));
  assert.deepEqual([tops.length, new Set(tops).size], [30, 1]);
  assert.ok((await page.locator(".strip").boundingBox()).width > 0.9 * 1920);
  for (const name of ["coach", "queen", "map"]) {
    await show(page, name);
    await page.waitForFunction(() => document.querySelector("#board > *").offsetHeight > 0.8 * innerHeight);
  }
});

test("a map prints on one page, blank or with the pupil's marks", async (t) => {
  const page = await open(t, browser, "#menu", DESKTOP, running("window.print = () => (window.printings = (window.printings ?? 0) + 1)"));
  const crossesPrinted = () => page.locator(".cell").evaluateAll((cells) => cells.filter((cell) => getComputedStyle(cell, "::before").content !== "none").length);
  for (const name of ["strip", "map"]) {
    await show(page, name);
    await push(page, "print");
    for (const [choice, crosses, format] of [["Blank", 0, "A4"], ["With my marks", 1, "Letter"]]) {
      await push(page, choice);
      await page.emulateMedia({ media: "print" });
      assert.equal(await crossesPrinted(), crosses);
      assert.match((await page.pdf({ format })).toString("latin1"), /\/Count 1\b/);
      await page.emulateMedia({ media: null });
    }
    await push(page, "Close");
  }
  assert.equal(await page.evaluate(() => window.printings), 4);
});
