// Nothing happens by accident, and fingers, a mouse, keys and a screen reader all work.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, bestMove, button, centre, follow, hasTurn, launch, open, press, push, rows, screenText, sees, spot } from "./helpers.js";

/** A person's next tap comes later than the second of a double tap. */
const BETWEEN_TAPS_MS = 400;

const browser = await launch();
after(() => browser.close());

const marked = (page) => page.locator("#board .marked:not(.leaving)").evaluateAll((pieces) => pieces.map((piece) => Number(piece.dataset.place)));

async function tap(page, locator) {
  await page.waitForTimeout(BETWEEN_TAPS_MS);
  await locator.tap();
}

/** The taps carry their own times, 130 ms apart, so a busy machine cannot part them. */
async function doubleTap(page, locator) {
  await locator.scrollIntoViewIfNeeded();
  await page.waitForTimeout(BETWEEN_TAPS_MS);
  const [x, y] = await centre(locator);
  const session = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const timestamp of [began, began + 0.13]) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 });
  }
  await page.waitForTimeout(BETWEEN_TAPS_MS);
}

test("the first screen says how to play and selects nothing, and a finger wins from there", async (t) => {
  const page = await open(t, browser, "", PHONE);
  assert.match(await page.innerText("#below"), /tap/i);
  assert.match(await screenText(page), /computer/);
  const start = await rows(page);
  await page.locator("#primary").tap({ force: true });
  assert.deepEqual([await marked(page), await rows(page)], [[], start]);

  while (await hasTurn(page)) {
    const before = await rows(page);
    const { row, take } = bestMove(before);
    const pieces = page.locator(`[data-row="${row}"] .piece:not(.gone)`);
    for (const index of new Set([0, take - 1])) await pieces.nth(index).tap();
    assert.deepEqual(await rows(page), before);
    await tap(page, button(page, `take ${take}`));
  }
  await sees(page, "unaided");
});

test("a tap selects the piece that is tapped, a slide selects a stretch, and a mouse clicks", async (t) => {
  const page = await open(t, browser, "#board=3,8&opponent=human", PHONE);
  await spot(page, 1, 3).tap();
  assert.deepEqual(await marked(page), [3]);

  const session = await page.context().newCDPSession(page);
  for (const [type, place] of [["touchStart", 6], ["touchMove", 5], ["touchMove", 3]]) {
    const [x, y] = await centre(spot(page, 2, place));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await button(page, "take 4").waitFor();
  assert.deepEqual(await marked(page), [3, 4, 5, 6]);

  const desktop = await open(t, browser, "#board=3,40&opponent=human");
  await spot(desktop, 2, 37).click();
  assert.deepEqual(await rows(desktop), [3, 3]);
});

test("the second tap of a double tap does not act on the screen that the first brought up", async (t) => {
  const page = await open(t, browser, "#board=0,1&opponent=human", PHONE);
  await spot(page, 2, 1).tap();
  await doubleTap(page, page.locator("#primary"));
  await sees(page, "wins!", "#headline");

  await follow(page, "#lesson=3");
  await doubleTap(page, button(page, /^skip/));
  assert.match(await page.textContent("#score"), /step 2 /i);
  await doubleTap(page, page.locator("#answers button").last());
  assert.match(await page.textContent("#score"), /step 2 /i);

  await follow(page, "#menu");
  await doubleTap(page, page.locator(".card").first());
  assert.deepEqual(await marked(page), []);

  // Two quick taps that stay on one screen both count.
  await follow(page, "#board=9&opponent=human");
  await spot(page, 1, 1).tap();
  await doubleTap(page, button(page, "Take more"));
  assert.equal((await marked(page)).length, 3);
});

test("pins, a queen, a bar and a map work by touch, and name their places", async (t) => {
  const page = await open(t, browser, "#game=kayles&board=8&opponent=human", PHONE);
  for (const name of ["pin 4", "pin 5"]) await button(page, name).tap();
  await tap(page, page.locator("#primary"));
  await sees(page, "6 pins, in parts of 3 and 3", "[role=status]");
  assert.deepEqual(await page.locator("#board .gone").evaluateAll((pins) => pins.map((pin) => pin.dataset.place)), ["4", "5"]);

  await follow(page, "#game=wythoff&board=3,3&opponent=human");
  await tap(page, page.locator("#board .corner"));
  await tap(page, page.locator("#primary"));
  await sees(page, "wins!", "#headline");

  await follow(page, "#game=chomp&board=3,3&opponent=human");
  assert.match(await spot(page, 1, 1).getAttribute("aria-label"), /poison/);
  await tap(page, spot(page, 1, 2));
  assert.deepEqual(await marked(page), [2, 3, 2, 3]);
  await tap(page, page.locator("#primary"));
  assert.equal(await page.locator("#board .missing").count(), 4);

  await follow(page, "#explore&board=8&max-take=3");
  for (const place of [1, 5, 9]) await tap(page, spot(page, 1, place));
  assert.equal(await page.locator("#board [aria-pressed=true].cross").count(), 3);
  await tap(page, button(page, "test my marks"));
  await page.locator("#result:not(:empty)").waitFor();
});

test("keys work in the menu and on another layout, are listed, and the focus is seen", async (t) => {
  const page = await open(t, browser, "#menu");
  const outline = () => page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle);
  await press(page, "ArrowDown");
  assert.equal(await outline(), "solid");
  await press(page, "?");
  await sees(page, "Enter", "dialog[open]");
  await press(page, "Escape Enter");
  await page.locator("#board:focus").waitFor();
  assert.equal(await outline(), "solid");
  await press(page, "?");
  await sees(page, "hint", "dialog[open]");
  await press(page, "Escape 1 Enter Enter");

  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "р", code: "KeyH" });
  await sees(page, "Hint:", "#detail");
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ь", code: "KeyM" });
  await page.locator(".card").first().waitFor();
  await press(page, "Escape");
  await page.locator("#board:focus").waitFor();
});

test("a whole lesson with buttons alone never loses the focus, and is announced", async (t) => {
  const page = await open(t, browser, "#lesson=3");
  const pushAndKeepFocus = async (name) => {
    await push(page, name);
    assert.ok(await page.evaluate(() => document.activeElement.matches("button, #board") && document.activeElement.checkVisibility()));
  };
  for (const name of ["1", "next", "4", "next", "2", "next"]) await pushAndKeepFocus(name);
  await sees(page, "Row 3: 3 sticks, in bundles: 2 with a partner and 1 with a partner.", "[role=status]");
  await pushAndKeepFocus("let it move");
  for (let board = 0; board < 4; board++) {
    if (board > 0) await pushAndKeepFocus(/^(next|fresh board)$/);
    while (await hasTurn(page)) {
      const { row, take } = bestMove(await rows(page));
      await pushAndKeepFocus(new RegExp(`^Row ${row}:`));
      for (let count = 1; count < take; count++) await pushAndKeepFocus("Take more");
      await pushAndKeepFocus(`take ${take}`);
    }
  }
  await sees(page, "Lesson 3 is ticked", "[role=status]");
});

test("an error stands beside its field or button, in view, and is announced each time", async (t) => {
  const page = await open(t, browser, "#menu", PHONE);
  const isBeside = async (control) => {
    const [error, other] = [await page.locator("#refusal").boundingBox(), await control.boundingBox()];
    return error.y >= 0 && error.y + error.height <= 640 && Math.abs(error.y - other.y) < 120;
  };
  await push(page, "Open a record");
  await page.setInputFiles("#record-file", { name: "photo.json", mimeType: "application/json", buffer: Buffer.alloc(2_500_000, 0xff) });
  await sees(page, "not a game record", "[role=alert]");
  assert.ok(await isBeside(button(page, "Open a record")));

  await push(page, /^Custom/);
  const board = page.getByLabel("Board", { exact: true });
  await board.fill("4,9q");
  for (let attempt = 0; attempt < 2; attempt++) {
    await page.evaluate(() => document.querySelector("[role=alert]").replaceChildren());
    await push(page, "Start this game");
    await sees(page, '"9q" is not a whole number', "[role=alert]");
    assert.ok(await isBeside(page.locator("#field-Board[aria-invalid=true]:focus")));
  }
  await board.fill("4,9");
  await press(page, "Enter");
  assert.deepEqual(await rows(page), [4, 9]);
});
