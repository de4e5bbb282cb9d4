// Every move can be followed: it is seen to happen, and it leaves a trace.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, follow, launch, open, press, running } from "./helpers.js";

const browser = await launch();
after(() => browser.close());

/** An animation may have ended before a busy machine looks, so each is noted as it begins. */
const NOTING_ANIMATIONS = `
  const { animate } = Element.prototype;
  window.animated = [];
  Element.prototype.animate = function (...parameters) {
    const animation = animate.apply(this, parameters);
    window.animated.push(animation.effect.getKeyframes()[0]);
    return animation;
  };`;

/** Each game, the keys for a move, the places of its trace, and the first frames of its animations. */
const MOVES = [
  ["#game=queen&board=5,4", "ArrowLeft ArrowLeft ArrowDown ArrowDown", 1, (frames) => assert.equal(frames[0].translate, "200% -200%")],
  ["#game=chomp&board=3,3", "Home ArrowRight", 4, (frames) => assert.equal(frames.length, 4)],
  ["#game=kayles&board=5", "ArrowRight ArrowRight", 2, (frames) => assert.equal(frames.length, 2)],
];

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`with motion at ${reducedMotion}, a move leaves a trace, and is ${reducedMotion === "reduce" ? "still" : "seen to happen"}`, async (t) => {
    const page = await open(t, browser, "", { ...DESKTOP, reducedMotion }, running(NOTING_ANIMATIONS));
    assert.equal(await page.evaluate(() => document.getAnimations().length > 0), reducedMotion !== "reduce");
    for (const [fragment, keys, traces, assertMotion] of MOVES) {
      await follow(page, `${fragment}&opponent=human`);
      await press(page, `${keys} Enter`);
      assert.equal(await page.locator("#board .trace").count(), traces, fragment);
      const frames = await page.evaluate(() => window.animated.splice(0));
      if (reducedMotion === "reduce") assert.deepEqual(frames, []);
      else assertMotion(frames);
    }
  });
}

test("the computer's queen slides too, once its pause is over", async (t) => {
  const device = { ...DESKTOP, reducedMotion: "no-preference" };
  const page = await open(t, browser, "#game=queen&board=5,1&opponent=expert", device, running(NOTING_ANIMATIONS));
  await press(page, "ArrowLeft Enter");
  await page.locator("#board.choosing").waitFor();
  assert.deepEqual(await page.evaluate(() => window.animated.map(({ translate }) => translate)), ["100% 0%", "200% 0%"]);
});
