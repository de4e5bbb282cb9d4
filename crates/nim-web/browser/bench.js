// How soon the page is playable and answers, on a phone's screen with the processor slowed four
// times. Each time runs to the end of the frame that shows the result.
//
// The clock needs an idle machine. With --cpu, a time is instead four times the CPU time of the
// page's main thread, which other programs hardly change, but which leaves out all waiting.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { ADDRESS, PAGE, PHONE, centre, hasTurn, launch, press, spot } from "./helpers.js";
import { LARGEST_BOARD } from "./screens.js";

const RUNS = Number(process.env.RUNS ?? 5);
const SLOWING = 4;
const IS_BY_CPU = process.argv.includes("--cpu");
/** The first answers take longest, since later positions are solved by then. */
const MOVES_TIMED = 2;
const BETWEEN_TAPS_MS = 450;
const BOARDS = {
  "the first screen": "",
  "a lesson with bundles": "#lesson=5",
  "50 rows of 200": LARGEST_BOARD,
};

/** Runs in the page. `window.timing` is the time that the opening, or the last tap or key, took. */
function watch() {
  const frameEnd = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  localStorage.clear();
  for (const type of ["click", "keydown"]) {
    addEventListener(type, ({ timeStamp }) => (window.timing = frameEnd().then((now) => now - timeStamp)), { capture: true });
  }
  window.timing = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".piece, .cell")) return;
      observer.disconnect();
      resolve(frameEnd());
    }).observe(document, { childList: true, subtree: true });
  });
}

function report(name, times, target) {
  times.sort((a, b) => a - b);
  const [least, median, most] = [times[0], times[times.length >> 1], times.at(-1)].map(Math.round);
  const verdict = target ? `, target ${target} ms: ${median <= target ? "met" : "MISSED"}` : "";
  console.log(`  ${name}: median ${median} ms (${least} to ${most})${verdict}`);
}

console.log(`gzipped: ${gzipSync(readFileSync(PAGE)).length} bytes`);
const browser = await launch();
const page = await browser.newPage({ ...PHONE, offline: true });
const session = await page.context().newCDPSession(page);
if (IS_BY_CPU) await session.send("Performance.enable");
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
  return IS_BY_CPU ? (await slowedCpuTime()) - cpuTime : result.value;
}

/** The query makes it a new document, and not a jump within the last. */
async function timeOpening(fragment) {
  await page.goto(`${ADDRESS}?opening${openings++}${fragment}`);
  return timeSince(0);
}

async function timeTap(locator) {
  await locator.scrollIntoViewIfNeeded();
  const place = await centre(locator);
  await page.waitForTimeout(BETWEEN_TAPS_MS);
  const before = await slowedCpuTime();
  await page.touchscreen.tap(...place);
  return timeSince(before);
}

async function timeKey(key) {
  const before = await slowedCpuTime();
  await press(page, key);
  return timeSince(before);
}

report("playable, with the start of the tab's process", [await timeOpening("")], 1000);
for (const [name, fragment] of Object.entries(BOARDS)) {
  const times = { opening: [], piece: [], take: [], idle: [] };
  for (let run = 0; run < RUNS; run++) {
    times.opening.push(await timeOpening(fragment));
    times.idle.push(await timeTap(page.locator("#rules")));
    for (const place of [1, 2, 2]) times.piece.push(await timeTap(spot(page, 2, place)));
    await press(page, "1");
    times.take.push(await timeTap(page.locator("#primary")));
  }
  console.log(name);
  report("playable", times.opening, 1000);
  report("a tap on a piece", times.piece, 50);
  report("a tap on Take", times.take, 50);
  report("for comparison, a tap that does nothing", times.idle);
}

// Each card is opened in a new document, so that nothing about its game is known yet.
console.log("each card against the expert");
await timeOpening("#menu");
for (const [index, name] of (await page.locator(".card strong").allTextContents()).entries()) {
  const times = { opening: [], answers: [] };
  for (let run = 0; run < RUNS; run++) {
    await timeOpening("#menu");
    await page.getByLabel("Opponent").selectOption({ label: "expert" });
    await page.locator(".card").nth(index).focus();
    times.opening.push(await timeKey("Enter"));
    // This key chooses to go second.
    const answers = [await timeKey("2")];
    for (let move = 0; move < MOVES_TIMED && (await hasTurn(page)); move++) {
      await press(page, (await page.locator("#board .grid").count()) ? "ArrowLeft" : "Home");
      answers.push(await timeKey("Enter"));
    }
    times.answers.push(Math.max(...answers));
  }
  report(`${name}, opening`, times.opening);
  report(`${name}, slowest answer`, times.answers, 200);
}
await browser.close();
