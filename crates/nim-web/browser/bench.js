// How soon the page is playable and answers, on a phone's screen with the processor slowed four
// times. Each time runs to the end of the frame that shows the result. A pattern as an argument
// keeps to the screens whose names match it.
//
// The clock needs an idle machine. With --cpu, a time is instead four times the CPU time of the
// page's main thread, which other programs hardly change, but which leaves out all waiting.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { ADDRESS, BETWEEN_TAPS_MS, PAGE, PHONE, centre, doing, hasTurn, launch, press, spot } from "./helpers.js";
import { handInsOf, paste, taskOf } from "./pupils.js";
import { FIVE_STEPS, LARGEST_BOARD } from "./screens.js";

const { values: flags, positionals: [wanted = ""] } = parseArgs({ options: { cpu: { type: "boolean" } }, allowPositionals: true });
const RUNS = Number(process.env.RUNS ?? 5);
const SLOWING = 4;
const TARGET_MS = { playable: 1000, tap: 100, paste: 2000 };
const PUPILS = 200;
/** The first answers take longest, since later positions are solved by then. */
const MOVES_TIMED = 2;
const TASK = taskOf("Week 3", ...FIVE_STEPS);

/** Each screen's link, and what is tapped there in turn, as a selector or a place on the board. */
const TAPS = {
  "the first screen": ["", { piece: [1, 1], Take: "#primary", Menu: "#back" }],
  "a lesson with bundles": ["#lesson=5", { piece: [2, 1], Take: "#primary", Skip: doing("SkipStep") }],
  "50 rows of 200": [LARGEST_BOARD, { piece: [2, 1], Take: "#primary" }],
  "the Queen": ["#game=queen&board=9,7&opponent=expert", { square: [1, 9], Move: "#primary" }],
  "the Queen's map": ["#explore&game=queen&board=14,14", { box: [14, 3], Test: "#primary" }],
  "the menu": ["#menu", { card: ".card", Share: "#to-share" }],
  "a task": [TASK, { Start: "#lead button", piece: [1, 1], Take: "#primary", "the list of steps": "#back" }],
};

/** Runs in the page. `window.timing` is the time that the opening, or the last tap, key or paste, took. */
function watch() {
  const frameEnd = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  localStorage.clear();
  for (const type of ["click", "keydown", "paste"]) {
    addEventListener(type, ({ timeStamp }) => (window.timing = frameEnd().then((now) => now - timeStamp)), { capture: true });
  }
  window.timing = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("#title:not(:empty)")) return;
      observer.disconnect();
      resolve(frameEnd());
    }).observe(document, { childList: true, subtree: true });
  });
}

const browser = await launch();
const page = await browser.newPage({ ...PHONE, offline: true });
const session = await page.context().newCDPSession(page);
if (flags.cpu) await session.send("Performance.enable");
else await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWING });
await page.addInitScript(watch);
let openings = 0;

/** Chromium counts this from the start of each document. */
async function slowedCpuTime() {
  const { metrics } = await session.send("Performance.getMetrics");
  return (metrics.find(({ name }) => name === "ThreadTime")?.value ?? 0) * 1000 * SLOWING;
}

/** The time of what has just happened, which began at this CPU time. */
async function timeSince(cpuTime) {
  const { result } = await session.send("Runtime.evaluate", { expression: "window.timing", awaitPromise: true });
  return flags.cpu ? (await slowedCpuTime()) - cpuTime : result.value;
}

async function time(act) {
  const before = await slowedCpuTime();
  await act();
  return timeSince(before);
}

/** The query makes it a new document, and not a jump within the last. */
async function timeOpening(fragment) {
  await page.goto(`${ADDRESS}?opening${openings++}${fragment}`);
  return timeSince(0);
}

async function timeTap(target) {
  const locator = Array.isArray(target) ? spot(page, ...target) : page.locator(target).first();
  await locator.scrollIntoViewIfNeeded();
  const place = await centre(locator);
  await page.waitForTimeout(BETWEEN_TAPS_MS);
  return time(() => page.touchscreen.tap(...place));
}

/** Reports the times that `run` notes, each with a label and a target. */
async function measure(name, run) {
  if (!new RegExp(wanted).test(name)) return;
  const rows = {};
  const note = (label, target, time) => (rows[label] ??= { target, times: [] }).times.push(time);
  for (let count = 0; count < RUNS; count++) await run(note);
  console.log(name);
  for (const [label, { target, times }] of Object.entries(rows)) {
    times.sort((a, b) => a - b);
    const [least, median, most] = [times[0], times[times.length >> 1], times.at(-1)].map(Math.round);
    console.log(`  ${label}: median ${median} ms (${least} to ${most}), target ${target} ms: ${median <= target ? "met" : "MISSED"}`);
  }
}

console.log(`gzipped: ${gzipSync(readFileSync(PAGE)).length} bytes`);
console.log(`playable, with the start of the tab's process: ${Math.round(await timeOpening("#menu"))} ms`);
const cards = await page.locator(".card strong").allTextContents();

for (const [name, [fragment, taps]] of Object.entries(TAPS)) {
  await measure(name, async (note) => {
    note("playable", TARGET_MS.playable, await timeOpening(fragment));
    for (const [label, target] of Object.entries(taps)) note(`a tap on ${label}`, TARGET_MS.tap, await timeTap(target));
  });
}

let handIns;
await measure("the class table", async (note) => {
  handIns ??= await handInsOf(page, TASK, Array.from({ length: PUPILS }, (_, index) => `Pupil ${index}`));
  await timeOpening("#class");
  note(`pasting ${PUPILS} hand-ins`, TARGET_MS.paste, await time(() => paste(page, handIns.join("\n"))));
  assert.equal(await page.locator("#class-table tbody tr").count(), PUPILS);
  note("a tap on a cell", TARGET_MS.tap, await timeTap("#class-table td button"));
  note("a tap on Back", TARGET_MS.tap, await timeTap("#back"));
});

// Each card is opened in a new document, so that nothing about its game is known yet.
await measure("each card's slowest answer by the expert", async (note) => {
  for (const [index, card] of cards.entries()) {
    await timeOpening("#menu");
    await page.selectOption("#field-Opponent", { index: 3 });
    await page.locator(".card").nth(index).press("Enter");
    // This key chooses to go second.
    const answers = [await time(() => press(page, "2"))];
    for (let move = 0; move < MOVES_TIMED && (await hasTurn(page)); move++) {
      await press(page, (await page.locator("#board .grid").count()) ? "ArrowLeft" : "Home");
      answers.push(await time(() => press(page, "Enter")));
    }
    note(card, TARGET_MS.tap, Math.max(...answers));
  }
});
await browser.close();
