// The page in the two other engines. Most pupils' phones run WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startFirefox, startWebKit } from "./engines.js";
import { ADDRESS, bestMove, until } from "./helpers.js";
import { words } from "./words.js";

const ENTER = "\uE007";
const YOUR_TURN = words("whose-turn", { who: "you" });
const YOU_WIN = words("wins", { who: "you" });

/** What a player does and sees, through WebDriver. */
function playerOf(command) {
  const run = (script, ...args) => command("run", { script: `return (${script})(...arguments)`, args });
  const text = (selector) => run((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  return {
    text,
    sees: (pattern, selector) => until(async () => pattern.test(await text(selector))),
    rows: async () => (await run(() => [...document.querySelectorAll(".count")].map((count) => count.textContent))).map((count) => parseInt(count)),
    type: (key) => command("input", { actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value: key })) }] }),
    click: async (selector, index = 0) => {
      const centre = await run((selector, index) => {
        const { x, y, width, height } = document.querySelectorAll(selector)[index].getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      }, selector, index);
      const actions = [{ type: "pointerMove", ...centre }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      await command("input", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };
}

for (const [name, start] of Object.entries({ WebKit: startWebKit, Firefox: startFirefox })) {
  test(`${name} plays a game with a reload in it, and finishes a lesson's step`, async (t) => {
    const command = await start(t);
    const player = playerOf(command);
    await command("navigate", { url: `${ADDRESS}#board=2,5&opponent=expert&first=user&lang=en` });
    await player.sees(YOUR_TURN, "#headline");

    for (let moves = 1; YOUR_TURN.test(await player.text("#headline")); moves++) {
      const before = await player.rows();
      const { row, take } = bestMove(before);
      for (const index of new Set([0, take - 1])) await player.click(`[data-row="${row}"] .piece:not(.gone)`, index);
      await player.click("#primary");
      await until(async () => `${await player.rows()}` !== `${before}`);
      await player.sees(new RegExp(`${YOUR_TURN.source}|${YOU_WIN.source}`), "#headline");
      if (moves > 1) continue;
      const shown = await player.rows();
      await command("reload");
      await player.sees(YOUR_TURN, "#headline");
      assert.deepEqual(await player.rows(), shown);
    }
    assert.match(await player.text("#headline"), YOU_WIN);

    await command("navigate", { url: `${ADDRESS}#lesson=1` });
    await player.sees(words("lesson-step", { step: 1 }), "#score");
    for (const key of ["3", ENTER, ENTER]) await player.type(key);
    await player.sees(words("lesson-step", { step: 2 }), "#score");
    await command("reload");
    await player.sees(words("lesson-step", { step: 2 }), "#score");
    assert.equal(await player.text("#notice-text"), "");
  });
}
