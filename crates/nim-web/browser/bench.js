// How soon the page is playable and answers, on a phone's screen with the processor slowed four
// times. Each time runs to the end of the frame that shows the result.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { ADDRESS, PAGE, PHONE, centre, hasTurn, isDrawn, launch, press, spot } from "./helpers.js";
import { LARGEST_BOARD } from "./screens.js";

const RUNS = Number(process.env.RUNS ?? 5);
/** The first answers take longest, since later positions are solved by then. */
const MOVES_TIMED = 2;
const BETWEEN_TAPS_MS = 450;
const BOARDS = {
  "the first screen": "",
  "a lesson with bundles": "#lesson=5",
  "50 rows of 200": LARGEST_BOARD,
};

/** Runs in the page. Notes the time of each tap and key, and the share of it that is the page's code. */
function watch() {
  const afterFrame = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
  localStorage.clear();
  for (const type of ["click", "keydown"]) {
    addEventListener(type, (event) => {
      const began = performance.now();
      let code;
      addEventListener(type, () => (code = performance.now() - began), { once: true });
      window.timing = new Promise((resolve) => afterFrame((now) => resolve({ whole: now - event.timeStamp, code })));
    }, { capture: true });
  }
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".piece, .cell")) return;
    observer.disconnect();
    afterFrame((now) => (window.playable = now));
  }).observe(document, { childList: true, subtree: true });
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
await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
await page.addInitScript(watch);
let openings = 0;

/** The query makes it a new document, and not a jump within the last. */
async function timeOpening(fragment) {
  await page.goto(`${ADDRESS}?opening${openings++}${fragment}`);
  return (await page.waitForFunction(() => window.playable)).jsonValue();
}

async function timeTap(locator) {
  await locator.scrollIntoViewIfNeeded();
  await page.waitForTimeout(BETWEEN_TAPS_MS);
  const place = await centre(locator);
  await page.touchscreen.tap(...place);
  await page.waitForTimeout(BETWEEN_TAPS_MS);
  return page.evaluate(() => window.timing);
}

async function timeKey(key) {
  await press(page, key);
  return (await page.evaluate(() => window.timing)).whole;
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
  report("a tap on a piece", times.piece.map(({ whole }) => whole), 50);
  report("  of which the page's own code", times.piece.map(({ code }) => code));
  report("a tap on Take", times.take.map(({ whole }) => whole), 50);
  report("for comparison, a tap that does nothing", times.idle.map(({ whole }) => whole));
}

// Each card is opened in a new document, so that nothing about its game is known yet.
console.log("the expert's slowest answer, from each card");
await timeOpening("#menu");
for (const [index, name] of (await page.locator(".card strong").allTextContents()).entries()) {
  const slowest = [];
  for (let run = 0; run < RUNS; run++) {
    await timeOpening("#menu");
    await page.getByLabel("Opponent").selectOption({ label: "expert" });
    await page.locator(".card").nth(index).focus();
    const answers = [await timeKey("Enter"), await timeKey("2")];
    await isDrawn(page);
    for (let move = 0; move < MOVES_TIMED && (await hasTurn(page)); move++) {
      await press(page, "Home");
      answers.push(await timeKey("Enter"));
    }
    slowest.push(Math.max(...answers));
  }
  report(name, slowest, 200);
}
await browser.close();
