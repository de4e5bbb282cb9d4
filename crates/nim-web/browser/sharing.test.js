// What leaves the page and what comes in: links, results and records.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  ADDRESS, DESKTOP, button, closeDialogs, doing, follow, giveFiles, hasTurn, launch, nimGame, open, press, push, rows, running, savedBy, scratchFolder, sees,
  sharedFragment, winWithHints,
} from "./helpers.js";
import { say, words } from "./words.js";

const browser = await launch();
after(() => browser.close());

const sharedText = (page) => page.inputValue("#share-text");

test("a share is the start or the game so far, with no query, and no names unless asked", async (t) => {
  const page = await open(t, browser, "?token=secret#board=5,6&opponent=human&names=Ada,Bo&seed=7");
  await press(page, "2 Enter");
  await push(page, "#to-share");
  await page.getByLabel(say("share-start")).check();
  assert.equal(await sharedText(page), `${ADDRESS}#board=5,6&opponent=human&seed=7`);
  await page.getByLabel(say("share-so-far")).check();
  assert.equal(await sharedText(page), `${ADDRESS}#board=5,6&opponent=human&seed=7&moves=1:2`);
  await page.check("#share-names");
  assert.match(await sharedText(page), /names=Ada,Bo/);
});

test("Back closes a dialog and nothing else, and a closed dialog leaves no step behind", async (t) => {
  const page = await open(t, browser, "#menu");
  await follow(page, "#lesson=2");
  await push(page, "#to-share");
  await page.goBack();
  await page.locator("#share").waitFor({ state: "hidden" });
  assert.match(await page.textContent("h1"), words("lesson-title", { number: 2 }));

  await push(page, "#to-share");
  await closeDialogs(page);
  await page.goBack();
  await page.locator(".card").first().waitFor();
});

test("a Send or a Copy that the browser refuses is said to have failed", async (t) => {
  const refusing = `navigator.share = navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"))`;
  const page = await open(t, browser, "#board=5,6", DESKTOP, running(refusing));
  await push(page, "#to-share");
  await push(page, "#share-send");
  await sees(page, words("cannot-send"), "#share-status");
  await push(page, "#share-copy");
  await sees(page, words("cannot-copy"), "#share-status");
});

test("two friends play a game by sending links", async (t) => {
  const friends = [await open(t, browser, "#board=2,2&opponent=friend"), await open(t, browser, "#menu")];
  for (const [index, keys] of ["1 Enter", "ArrowDown 2 Enter", "1 Enter"].entries()) {
    const [mover, other] = index % 2 === 0 ? friends : friends.toReversed();
    await press(mover, keys);
    await push(mover, "#primary");
    await follow(other, await sharedFragment(mover));
    await closeDialogs(mover);
    assert.deepEqual(await rows(other), await rows(mover));
  }
  await sees(friends[0], words("wins", { who: "you" }), "#headline");
});

test("a daily result is shared without its moves, and a puzzle's link opens that puzzle", async (t) => {
  const page = await open(t, browser, "#daily");
  await winWithHints(page);
  await push(page, "#to-share");
  assert.match(await sharedText(page), words("daily-result", { had_help: "yes" }));
  assert.match(await sharedText(page), /#daily=[\d-]+$/);
  await page.locator("#share .not-hosted").waitFor();

  await follow(page, "#puzzles");
  await push(page, "#to-share");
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
  await push(page, "#to-share");
  const record = JSON.parse(await savedBy(page, "#share .download"));

  const announced = await page.evaluate(() => window.announced);
  const seat = record.players.indexOf("human");
  record.moves.forEach(({ row, take }, index) => {
    const forms = index % 2 === seat ? ["you-played"] : ["plays", "played"];
    const tellings = forms.map((form) => say("move-from-row", { form, name: say("name-medium"), count: take, row }));
    assert.ok(tellings.some((telling) => announced.includes(telling)), tellings[0]);
  });
  assert.match(announced, words("spoken-row", { number: 1 }));
  assert.ok(announced.includes(await page.textContent("#result")));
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
  await giveFiles(page, "#open-record", `${folder}/wide.json`);
  await sees(page, "<img src=x>", "#headline");
  assert.deepEqual([await rows(page), await page.locator("img").count()], [[4, 4], 0]);
});

test("a finished game's link opens its review, where a mistake can be tried again", async (t) => {
  const page = await open(t, browser, "#board=1,2,5&opponent=expert&moves=3:4,2:2,1:1,3:1");
  await sees(page, words("spares", { count: 1, sizes: 2 }));
  for (const id of ["see-why", "try-again"]) await button(page, id).press("Enter");
  await winWithHints(page);
  await sees(page, words("wins", { who: "you" }));
  await push(page, doing(`"Lesson":4`));
  assert.equal(new URL(page.url()).hash, "#lesson=4");
});
