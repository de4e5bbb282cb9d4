// Several players share a device, and none loses anything to another.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  DESKTOP, STORAGE_KEY, closeDialogs, doing, fileOf, follow, giveFiles, launch, open, openTab, press, push, reload, rows, running, savedBy, sees, stored,
  storing, until,
} from "./helpers.js";
import { words } from "./words.js";

const browser = await launch();
after(() => browser.close());

const GAME = doing(`"Game"`);

/** Leaves a game with a move in it, and goes to the menu. */
async function beginGame(page, board) {
  await follow(page, `#board=${board}&opponent=human`);
  await press(page, "1 Enter m");
}

async function addPlayer(page, name) {
  await push(page, "#to-players");
  await page.fill("#player-name", name);
  await press(page, "Enter");
  await until(() => page.evaluate(() => !history.state.isDialog));
}

async function switchTo(page, number) {
  await push(page, "#to-players", `#player-list li:nth-child(${number}) button`);
  await until(() => page.evaluate(() => !history.state.isDialog));
}

/** The board that Continue leads to. */
async function gameInMenu(page) {
  await push(page, GAME);
  const board = await rows(page);
  await push(page, "#back");
  return board;
}

test("each player has their own games, through a switch, Back and a reload, and the first keeps the plain key", async (t) => {
  const page = await open(t, browser, "#menu", DESKTOP, running("navigator.storage.persist = async () => (window.isAskedToKeep = true)"));
  await beginGame(page, "7,8");
  const first = await stored(page);
  await addPlayer(page, "<b>Bo</b>");
  assert.ok(await page.evaluate(() => window.isAskedToKeep));
  await reload(page);
  await sees(page, "<b>Bo</b>", "#to-players");
  await page.goBack();
  assert.deepEqual([await page.locator("#scene").isVisible(), await page.locator(GAME).count()], [false, 0]);

  await beginGame(page, "4,5");
  assert.equal(await stored(page), first);
  await switchTo(page, 1);
  assert.deepEqual(await gameInMenu(page), [6, 8]);
  await switchTo(page, 2);
  assert.deepEqual(await gameInMenu(page), [3, 5]);
});

test("two tabs keep their own players, and one who is removed, after a question, stays removed", async (t) => {
  const one = await open(t, browser, "#menu");
  await beginGame(one, "7,8");
  const other = await openTab(one.context(), "#menu");
  await addPlayer(other, "Bo");
  await beginGame(other, "4,5");
  await reload(one);
  assert.deepEqual(await gameInMenu(one), [6, 8]);

  await push(one, "#to-players", "#player-list li:nth-child(2) .remove");
  await sees(one, words("really-remove-player"), "#confirm[open]");
  await press(one, "Enter");
  assert.ok(await stored(one, `${STORAGE_KEY}/2`));
  await push(one, "#player-list li:nth-child(2) .remove", "#confirm-yes");
  await other.locator("#to-players", { hasNotText: "Bo" }).waitFor();
  assert.deepEqual(await gameInMenu(other), [6, 8]);
  await reload(other);
  assert.equal(await stored(other, `${STORAGE_KEY}/2`), null);
});

test("progress goes to another device as a file, beside what is there, and no other file changes it", async (t) => {
  const home = await open(t, browser, "#menu");
  await beginGame(home, "7,8");
  const record = await savedBy(home, "#menu-end .download");
  await push(home, "#to-players");
  const file = await savedBy(home, "#progress-save");

  const school = await open(t, browser, "#menu");
  await beginGame(school, "4,5");
  const before = await stored(school);
  for (const wrong of [file.slice(0, -20), record]) {
    await push(school, "#to-players");
    await giveFiles(school, "#progress-load", fileOf(wrong));
    await school.locator("#players-status:not(:empty)").waitFor();
    assert.match(await school.textContent("#players-status"), words("progress-not-loaded"));
    assert.equal(await stored(school), before);
    await closeDialogs(school);
  }
  await push(school, "#to-players");
  await giveFiles(school, "#progress-load", fileOf(Buffer.from(`\ufeff${file}`, "utf16le")));
  await sees(school, words("progress-loaded"), "#players-status");
  await reload(school);
  assert.equal(await school.locator(GAME).count(), 2);
});

test("a damaged list of players loses nobody's progress", async (t) => {
  const entries = { "nim-game/players": '{"players":[{"id', [`${STORAGE_KEY}/3`]: '{"version":2,"best_run":9}' };
  const page = await open(t, browser, "#menu", DESKTOP, storing(entries));
  await addPlayer(page, "Cy");
  await switchTo(page, 2);
  await sees(page, words("puzzles-status", { best: 9 }));
});
