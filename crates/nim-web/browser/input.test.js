// Nothing happens by accident, and fingers, a mouse, keys and a screen reader all work.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  BETWEEN_TAPS_MS, PHONE, bestMove, button, centre, doing, fileOf, follow, giveFiles, hasTurn, launch, open, press, push, rows, sees, spot,
} from "./helpers.js";
import { typeOwnBoard } from "./screens.js";
import { say, words } from "./words.js";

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

test("the first screen shows where to tap and selects nothing, and a finger wins from there", async (t) => {
  const page = await open(t, browser, "", PHONE);
  await sees(page, words("choose-from-pile", { device: "touch", piece: "coin" }), "#below");
  await sees(page, say("name-easy"), "#score");
  await page.locator("#primary").tap({ force: true });
  assert.deepEqual([await marked(page), await rows(page)], [[], [7]]);
  await page.locator(".piece.pointed-at").tap();
  await tap(page, page.locator("#primary.pointed-at"));

  while (await hasTurn(page)) {
    const before = await rows(page);
    for (let index = 0; index < before[0] % 3; index++) await page.locator(".piece:not(.gone)").nth(index).tap();
    assert.deepEqual(await rows(page), before);
    await tap(page, page.locator("#primary"));
  }
  await sees(page, words("wins", { who: "you" }), "#result");
  await press(page, "Enter");
  await sees(page, say("name-medium"), "#score");
});

test("the instruction is for the finger, the mouse or the keys in use", async (t) => {
  const page = await open(t, browser, "#board=3,8", { hasTouch: true });
  const tells = (device) => sees(page, words("choose-from-rows", { device }), "#how-to-choose");
  await spot(page, 1, 1).click();
  await tells("mouse");
  await press(page, "Control+c");
  await tells("mouse");
  await press(page, "ArrowDown");
  await tells("keys");
  await sees(page, words("all-keys-help"), "#how-to-choose");
  await spot(page, 1, 1).tap();
  await tells("touch");
});

test("no click, double click or drag of a mouse on the board plays a move", async (t) => {
  const page = await open(t, browser, "#board=3,40&opponent=human");
  await spot(page, 1, 3).click();
  assert.deepEqual(await marked(page), [3]);
  await spot(page, 2, 37).dblclick();
  await spot(page, 2, 2).dragTo(spot(page, 2, 5));
  assert.deepEqual([await marked(page), await rows(page)], [[2, 3, 4, 5], [3, 40]]);
  await page.click("#primary");
  assert.deepEqual(await rows(page), [3, 36]);

  for (const [fragment, place] of [["#game=queen&board=3,3", "#board .corner"], ["#game=chomp&board=2", "#board .open"]]) {
    await follow(page, fragment);
    await page.dblclick(place);
    await page.click(place);
    assert.equal(await page.locator("#history li").count(), 0);
  }
});

test("a tap selects the piece that is tapped, and a slide selects a stretch", async (t) => {
  const page = await open(t, browser, "#board=3,8&opponent=human", PHONE);
  await spot(page, 1, 3).tap();
  assert.deepEqual(await marked(page), [3]);

  const session = await page.context().newCDPSession(page);
  for (const [type, place] of [["touchStart", 6], ["touchMove", 5], ["touchMove", 3]]) {
    const [x, y] = await centre(spot(page, 2, place));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await button(page, "take-button", { count: 4 }).waitFor();
  assert.deepEqual(await marked(page), [3, 4, 5, 6]);
});

test("the second tap of a double tap does not act on the screen that the first brought up", async (t) => {
  const page = await open(t, browser, "#board=0,1&opponent=human", PHONE);
  await spot(page, 2, 1).tap();
  await doubleTap(page, page.locator("#primary"));
  await sees(page, words("wins"), "#headline");

  await follow(page, "#lesson=3");
  await doubleTap(page, page.locator(doing("SkipStep")));
  assert.match(await page.textContent("#score"), words("lesson-step", { step: 2 }));
  await doubleTap(page, page.locator("#answers button").last());
  assert.match(await page.textContent("#score"), words("lesson-step", { step: 2 }));

  await follow(page, "#menu");
  await doubleTap(page, page.locator(".card").first());
  assert.deepEqual(await marked(page), []);

  // Two quick taps that stay on one screen both count.
  await follow(page, "#board=9&opponent=human");
  await spot(page, 1, 1).tap();
  await doubleTap(page, page.locator("#more"));
  assert.equal((await marked(page)).length, 3);
});

test("pins, a queen, a bar and a map work by touch, and name their places", async (t) => {
  const page = await open(t, browser, "#game=kayles&board=8&opponent=human", PHONE);
  for (const place of [4, 5]) await button(page, "spoken-pin", { place }).tap();
  await tap(page, page.locator("#primary"));
  await sees(page, words("spoken-groups", { sizes: "3, 3" }), "[role=status]");
  assert.deepEqual(await page.locator("#board .gone").evaluateAll((pins) => pins.map((pin) => pin.dataset.place)), ["4", "5"]);

  await follow(page, "#game=wythoff&board=3,3&opponent=human");
  await tap(page, page.locator("#board .corner"));
  await tap(page, page.locator("#primary"));
  await sees(page, words("wins"), "#headline");

  await follow(page, "#game=chomp&board=3,3&opponent=human");
  assert.match(await spot(page, 1, 1).getAttribute("aria-label"), words("spoken-chocolate", { state: "poison" }));
  await tap(page, spot(page, 1, 2));
  assert.deepEqual(await marked(page), [2, 3, 2, 3]);
  await tap(page, page.locator("#primary"));
  assert.equal(await page.locator("#board .missing").count(), 4);

  await follow(page, "#explore&board=8&max-take=3");
  for (const place of [1, 5, 9]) await tap(page, spot(page, 1, place));
  assert.equal(await page.locator("#board [aria-pressed=true]").count(), 3);
  await tap(page, button(page, "test-my-marks"));
  await page.locator("#result:not(:empty)").waitFor();
});

test("keys work in the menu and on another layout, are listed, and the focus is seen", async (t) => {
  const page = await open(t, browser, "#menu");
  const outline = () => page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle);
  await press(page, "ArrowDown ArrowUp");
  assert.equal(await outline(), "solid");
  await press(page, "?");
  await sees(page, "Enter", "dialog[open]");
  await press(page, "Escape Enter");
  await page.locator("#board:focus").waitFor();
  assert.equal(await outline(), "solid");
  await press(page, "?");
  await sees(page, say("hint"), "dialog[open]");
  await press(page, "Escape 1 Enter Enter");

  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "р", code: "KeyH" });
  await sees(page, words("hint-says"), "#detail");
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ь", code: "KeyM" });
  await page.locator(".card").first().waitFor();
  await press(page, "Escape");
  await page.locator("#board:focus").waitFor();
});

test("a whole lesson with buttons alone never loses the focus, and is announced", async (t) => {
  const page = await open(t, browser, "#lesson=3");
  const pushAndKeepFocus = async (selector) => {
    await push(page, selector);
    assert.ok(await page.evaluate(() => document.activeElement.matches("button, #board") && document.activeElement.checkVisibility()));
  };
  for (const answer of [1, 4, 2]) {
    await pushAndKeepFocus(doing(`"Answer":${answer}`));
    await pushAndKeepFocus("#primary");
  }
  await sees(page, `${say("spoken-row", { number: 3, count: 3, piece: "stick" })} ${say("spoken-bundle-with-partner", { size: 2 })}`, "[role=status]");
  while (!(await page.locator("#lesson-tabs .ticked").count())) {
    if (await hasTurn(page)) {
      const { row, take } = bestMove(await rows(page));
      await pushAndKeepFocus(`[data-row="${row}"] .label`);
      for (let count = 1; count < take; count++) await pushAndKeepFocus("#more");
    }
    await pushAndKeepFocus("#primary");
  }
  await sees(page, words("lesson-passed", { number: 3 }), "[role=status]");
});

test("an error stands beside its field or button, in view, and is announced each time", async (t) => {
  const page = await open(t, browser, "#menu", PHONE);
  const isBeside = async (control) => {
    const [error, other] = [await page.locator("#refusal").boundingBox(), await control.boundingBox()];
    return error.y >= 0 && error.y + error.height <= 640 && Math.abs(error.y - other.y) < 120;
  };
  await giveFiles(page, "#open-record", fileOf(Buffer.alloc(2_500_000, 0xff)));
  await sees(page, words("not-a-record"), "[role=alert]");
  assert.ok(await isBeside(page.locator("#open-record")));

  await typeOwnBoard(page, "4,9q");
  for (let attempt = 0; attempt < 2; attempt++) {
    await page.evaluate(() => document.getElementById("urgent-announcement").replaceChildren());
    await push(page, "#submit button");
    await sees(page, words("not-a-number", { typed: '"9q"' }), "#urgent-announcement");
    assert.ok(await isBeside(page.locator("#text-Board[aria-invalid=true]:focus")));
  }
  await page.fill("#text-Board", "4,9");
  await press(page, "Enter");
  assert.deepEqual(await rows(page), [4, 9]);
});
