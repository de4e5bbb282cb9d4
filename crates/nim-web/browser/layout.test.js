// Everything can be seen. Each screen is measured in small, sideways, zoomed and large windows, in
// the longest language.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, doing, follow, launch, open, press, push, sees } from "./helpers.js";
import { SCREENS, show } from "./screens.js";
import { LONGEST, words } from "./words.js";

/** The third and fourth are a phone on its side, and a laptop at 200% zoom. */
const WINDOWS = [[320, 568], [375, 553], [568, 320], [683, 325], [960, 470], [390, 844], [1024, 768], [1280, 720]];
/** A list or a dialog has one layout, so the narrowest, the lowest and a projector will do. */
const EXTREME_WINDOWS = [[320, 568], [568, 320], [1280, 720]];
const IN_LONGEST = { ...DESKTOP, locale: LONGEST };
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
  const note = (fault, elements) => found.push(...elements.map((element) => `${fault}: ${element.cloneNode().outerHTML.slice(0, 70)}`));
  note("too wide", shown("html, #board:has(.rows), .words, dialog, button:not(#board *, .pointed-at)").filter((box) => box.scrollWidth > box.clientWidth + 1));
  note("too small", shown("button:not(#board *), select, input:not([type])").filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44));
  const [dialog] = shown("dialog").slice(-1);
  if (dialog) note("out of view", [...dialog.querySelectorAll(".close, canvas")].filter((element) => !isInView(element)));
  else note("out of view", shown("#submit button").filter((element) => !isInView(element)));
  if (dialog || !shown("#table").length) return found;
  const chosen = shown(".cursor:not(.gone), .focus:not(:has(.cursor:not(.gone))) .label:not(.pile *)");
  note("out of view", [...shown("#controls button, #warning, #headline, #to-lessons, #lesson-tabs button"), ...chosen].filter((element) => !isInView(element)));
  note("scrolls", shown(needsWholeBoard ? "html, #board, .words" : "html").filter((box) => box.scrollHeight > box.clientHeight + 2));
  return found;
}

/** Measures what is showing in every window. */
async function measure(page, name, needsWholeBoard) {
  const found = [];
  const isBoard = await page.locator("body.in-scene:not(:has(dialog[open]))").count();
  for (const [width, height] of isBoard ? WINDOWS : EXTREME_WINDOWS) {
    await page.setViewportSize({ width, height });
    found.push(...(await page.evaluate(faults, needsWholeBoard)).map((fault) => `${name} at ${width}x${height}: ${fault}`));
  }
  return found;
}

test("every kind of screen has its buttons and its chosen place in view", async (t) => {
  const page = await open(t, browser, "#menu", IN_LONGEST);
  const found = [];
  for (const name of Object.keys(SCREENS)) {
    await show(page, name);
    found.push(...(await measure(page, name, false)));
  }
  assert.deepEqual(found, []);
});

test("every step of every lesson fits whole, and each lesson is reached on a phone on its side", async (t) => {
  const page = await open(t, browser, "#lesson=1", IN_LONGEST);
  const found = [];
  for (let lesson = 1; lesson <= LESSONS; lesson++) {
    await page.setViewportSize({ width: 640, height: 360 });
    await push(page, "#to-lessons", `#lesson-list [data-key="${lesson}"]`);
    await sees(page, words("lesson-title", { number: lesson }, LONGEST), "h1");
    for (let step = 1, hasMore = true; hasMore; step++) {
      found.push(...(await measure(page, `lesson ${lesson}, step ${step}`, true)));
      hasMore = (await page.locator(doing("SkipStep")).count()) > 0;
      await press(page, "s");
    }
  }
  assert.deepEqual(found, []);
});

test("the largest puzzles fit whole, with the warning that the last stick loses", async (t) => {
  const page = await open(t, browser, "#puzzles&board=11,12,13,14,15&misere", IN_LONGEST);
  await sees(page, words("warning-last-piece", {}, LONGEST), "#warning");
  const found = await measure(page, "the largest of a run", true);
  for (const [name, date] of [["the daily of five rows", "2026-12-26"], ["the daily pile", "2026-12-22"]]) {
    await follow(page, `#daily=${date}`);
    found.push(...(await measure(page, name, true)));
  }
  assert.deepEqual(found, []);
});

test("on a projector the words are large, and the board fills its side", async (t) => {
  const page = await open(t, browser, "#board=21&max-take=3", IN_LONGEST);
  const sizeOf = (id) => page.evaluate((id) => parseFloat(getComputedStyle(document.getElementById(id)).fontSize), id);
  for (const id of ["rules", "headline", "detail", "primary"]) assert.ok((await sizeOf(id)) >= 23, id);
  assert.ok((await page.locator(".piece").first().boundingBox()).width >= 64);
  for (const name of ["coach", "queen", "map"]) {
    await show(page, name);
    await page.waitForFunction(() => document.querySelector("#board > *").offsetHeight > 0.6 * innerHeight);
  }
});

test("twelve pins stand side by side on the smallest phones", async (t) => {
  const page = await open(t, browser, "#game=kayles&board=12", { ...IN_LONGEST, viewport: { width: 568, height: 320 } });
  const isOneLine = () => new Set([...document.querySelectorAll(".piece")].map((pin) => pin.offsetTop)).size === 1;
  assert.ok(await page.evaluate(isOneLine));
  await page.setViewportSize({ width: 320, height: 568 });
  await page.evaluate(faults, false);
  assert.ok(await page.evaluate(isOneLine));
});

test("beside a name that runs from right to left, the score reads in its order", async (t) => {
  const page = await open(t, browser, "#board=0,1&opponent=human&names=علي,نور");
  await press(page, "1 Enter");
  const lefts = await page.evaluate(() => {
    const text = document.getElementById("score").firstChild;
    const range = new Range();
    const parts = ["علي", "نور", "0", "1"].sort((one, other) => text.data.indexOf(one) - text.data.indexOf(other));
    return parts.map((part) => {
      range.setStart(text, text.data.indexOf(part));
      range.setEnd(text, text.data.indexOf(part) + part.length);
      return range.getBoundingClientRect().left;
    });
  });
  assert.deepEqual(lefts, lefts.toSorted((a, b) => a - b));
});
