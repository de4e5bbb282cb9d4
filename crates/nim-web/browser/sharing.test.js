// What leaves the page and what comes in: links, results and records.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { ADDRESS, DESKTOP, button, follow, hasTurn, launch, nimGame, open, press, push, rows, running, scratchFolder, sees, until, winWithHints } from "./helpers.js";

const browser = await launch();
after(() => browser.close());

const sharedText = (page) => page.inputValue("#share-text");
const sharedFragment = async (page) => /#.*$/.exec(await sharedText(page))[0];

test("a share is the start or the game so far, with no query, and no names unless asked", async (t) => {
  const page = await open(t, browser, "?token=secret#board=5,6&opponent=human&names=Ada,Bo&seed=7");
  await press(page, "2 Enter");
  await push(page, "Share");
  await page.getByLabel(/starting board/).check();
  assert.equal(await sharedText(page), `${ADDRESS}#board=5,6&opponent=human&seed=7`);
  await page.getByLabel(/so far/).check();
  assert.equal(await sharedText(page), `${ADDRESS}#board=5,6&opponent=human&seed=7&moves=1:2`);
  await page.getByLabel(/names/).check();
  assert.match(await sharedText(page), /names=Ada,Bo/);
});

test("Back closes a dialog and nothing else, and a closed dialog leaves no step behind", async (t) => {
  const page = await open(t, browser, "#menu");
  await follow(page, "#lesson=2");
  await push(page, "Share");
  await page.goBack();
  await page.locator("#share").waitFor({ state: "hidden" });
  assert.match(await page.textContent("h1"), /Lesson 2/);

  await push(page, "Share");
  await push(page, "Close");
  await until(() => page.evaluate(() => !history.state.isDialog));
  await page.goBack();
  await page.locator(".card").first().waitFor();
});

test("a Send or a Copy that the browser refuses is said to have failed", async (t) => {
  const refusing = `navigator.share = navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"))`;
  const page = await open(t, browser, "#board=5,6", DESKTOP, running(refusing));
  await push(page, "Share");
  await push(page, "Send");
  await sees(page, "would not send", "#share-status");
  await push(page, "Copy");
  await sees(page, "would not copy", "#share-status");
});

test("two friends play a game by sending links", async (t) => {
  const friends = [await open(t, browser, "#board=2,2&opponent=friend"), await open(t, browser, "#menu")];
  for (const [index, keys] of ["1 Enter", "ArrowDown 2 Enter", "1 Enter"].entries()) {
    const [mover, other] = index % 2 === 0 ? friends : friends.toReversed();
    await press(mover, keys);
    await push(mover, "send this move");
    await follow(other, await sharedFragment(mover));
    await push(mover, "Close");
    assert.deepEqual(await rows(other), await rows(mover));
  }
  await sees(friends[0], /wins?!/, "#headline");
});

test("a daily result is shared without its moves, and a puzzle's link opens that puzzle", async (t) => {
  const page = await open(t, browser, "#daily");
  await winWithHints(page);
  await push(page, "Share");
  assert.match(await sharedText(page), /^Nim daily .*with help.*#daily=[\d-]+$/s);
  await page.getByText("not on a website").waitFor();

  await follow(page, "#puzzles");
  await push(page, "Share");
  assert.deepEqual(await rows(await open(t, browser, await sharedFragment(page))), await rows(page));
});

test("a game by keyboard is announced, and its record is the terminal's for that seed", async (t) => {
  const folder = scratchFolder(t);
  const page = await open(t, browser, "#board=random&misere&max-take=3&opponent=medium&first=toss&seed=7");
  await page.evaluate(() => {
    const status = document.querySelector("[role=status]");
    window.announced = status.textContent;
    new MutationObserver(() => (window.announced += status.textContent)).observe(status, { childList: true });
  });
  while (await hasTurn(page)) await press(page, "ArrowDown 1 Enter");
  await push(page, "Share");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download the record").click()]);
  const record = JSON.parse(readFileSync(await download.path()));

  const announced = await page.evaluate(() => window.announced);
  const seat = record.players.indexOf("human");
  record.moves.forEach(({ row, take }, index) => {
    assert.match(announced, new RegExp(`${index % 2 === seat ? "You took" : "medium t\\w+"} ${take} from row ${row}`));
  });
  assert.match(announced, /Row 1: \d+ stick.*wins?!/);
  const answers = record.moves.filter((_, index) => index % 2 === seat).map(({ row, take }) => `${row} ${take}\n`);
  const flags = "play --board random --misere --max-take 3 --opponent medium --first toss --seed 7 --save";
  nimGame([...flags.split(" "), `${folder}/terminal.json`], answers.join(""));
  assert.deepEqual(record, JSON.parse(readFileSync(`${folder}/terminal.json`)));
});

test("a record from the terminal opens, in UTF-16 too, and its names stay text", async (t) => {
  const folder = scratchFolder(t);
  nimGame(["play", "--board", "5,6", "--names", "<img src=x>,Hal", "--save", `${folder}/saved.json`], "1 1\nquit\n");
  writeFileSync(`${folder}/wide.json`, `\ufeff${readFileSync(`${folder}/saved.json`)}`, "utf16le");
  const page = await open(t, browser, "#menu");
  await page.setInputFiles("#record-file", `${folder}/wide.json`);
  await sees(page, "<img src=x>'s turn");
  assert.deepEqual([await rows(page), await page.locator("img").count()], [[4, 4], 0]);
});

test("a finished game's link opens its review, where a mistake can be tried again", async (t) => {
  const page = await open(t, browser, "#board=1,2,5&opponent=expert&moves=3:4,2:2,1:1,3:1");
  await sees(page, "That leaves a 2 without a partner.");
  await push(page, "see the reply");
  await push(page, "try again");
  await winWithHints(page);
  await sees(page, "You win!");
  await push(page, "lesson 4");
  assert.equal(new URL(page.url()).hash, "#lesson=4");
});
