// The round of a task: a teacher sets it, pupils do it and hand it in, and the teacher sees their work.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import {
  DESKTOP, PAGE, PHONE, closeDialogs, doing, fileOf, follow, giveFiles, hasTurn, isDrawn, launch, newProfile, open, openTab, press, push, reload, rows,
  savedBy, screenText, sees, sharedFragment, spot, winWithHints,
} from "./helpers.js";
import { taskOf } from "./pupils.js";
import { say, words } from "./words.js";

const HELP = ["Hint", "Coach", "Review"].map(doing).join();
const SCHOOL = "http://school.example/nim/";

const browser = await launch();
after(() => browser.close());

/** A device of its own, on which the page seems to come from a school's site. Any other request fails the test. */
async function openAtSchool(t, link, device) {
  const context = await newProfile(t, browser, { offline: true, ...device });
  const requests = [];
  await context.route("**", (route) => {
    requests.push(route.request().url());
    return route.fulfill({ path: PAGE });
  });
  t.after(() => assert.deepEqual(new Set(requests), new Set([SCHOOL])));
  const page = await context.newPage();
  await page.goto(link);
  await isDrawn(page);
  return page;
}

/** What an independent reader finds in a picture of the whole screen. */
async function scanQrCode(page) {
  await push(page, "#share-qr");
  const { width, height } = page.viewportSize();
  assert.ok((await page.locator("#qr-picture").boundingBox()).width >= Math.min(width, height));
  const picture = PNG.sync.read(await page.screenshot());
  return jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height).data;
}

async function setTask(teacher) {
  await follow(teacher, "#explore&board=5&max-take=2");
  await push(teacher, "#to-share", "#share-step");
  await closeDialogs(teacher);
  await follow(teacher, "#board=4&max-take=2&opponent=expert");
  await push(teacher, "#to-share", "#share-step", ".step:nth-child(2) > :nth-child(2)");
  await teacher.fill("#text-Title", "Week 3");
  await teacher.selectOption("#field-Help", { index: 1 });
  await push(teacher, "#submit button");
  assert.ok(await teacher.locator("#share .not-hosted").isHidden());
  const link = await scanQrCode(teacher);
  assert.equal(link, await teacher.inputValue("#share-text"));
  await closeDialogs(teacher);
  return link;
}

/** Plays the game with these keys, marks these boxes of the map, and opens the hand-in. */
async function doTask(page, name, keys, marks) {
  await push(page, "#lead button");
  for (const key of keys) {
    await press(page, `${key} Enter`);
    await hasTurn(page);
  }
  await push(page, "#back", "#steps button:nth-child(2)");
  for (const coins of marks) await spot(page, 1, coins + 1).dispatchEvent("click");
  await push(page, "#back");
  await page.fill("#text-UserName", name);
  await push(page, "#submit button");
}

test("three pupils scan a task and hand it in three ways, and their teacher plays through the commonest mistake", async (t) => {
  const teacher = await openAtSchool(t, `${SCHOOL}#menu`, DESKTOP);
  const link = await setTask(teacher);
  await follow(teacher, "#class");

  const ada = await openAtSchool(t, link, PHONE);
  await doTask(ada, "Ada", [1, "End"], [0, 3]);
  await follow(teacher, new URL(await scanQrCode(ada)).hash);

  const bo = await openAtSchool(t, link, PHONE);
  await doTask(bo, "Bo", [2], [0, 4]);
  await giveFiles(teacher, "#class-files", fileOf(await savedBy(bo, "#share-file")));
  await sees(teacher, "Bo", "#class-table");

  // A clipboard needs a secure address, as a file's is. All profiles share it.
  const cy = await open(t, browser, new URL(link).hash, { ...PHONE, permissions: ["clipboard-write"] });
  await doTask(cy, "Cy", [2], []);
  await push(cy, "#share-copy");
  await sees(cy, words("copied"), "#share-status");
  await teacher.press("#class-paste", "ControlOrMeta+v");
  await sees(teacher, "Cy", "#class-table");

  await reload(teacher);
  const standings = await teacher.locator("#class-table tbody :is(bdi, strong, .unopened)").allTextContents();
  assert.deepEqual(standings, [
    ...["Ada", say("standing-won"), say("standing-map-right")],
    ...["Bo", say("standing-lost"), say("work-marks", { wrong: 1, missing: 1 })],
    ...["Cy", say("standing-lost"), say("standing-not-begun")],
  ]);
  await push(teacher, "#class-table tr:nth-child(2) td button");
  await sees(teacher, words("work-title-try", { name: "Bo" }), "h1");
  await teacher.goBack();
  await teacher.locator("#class-table tr:nth-child(2) button:focus").waitFor();
  await sees(teacher, words("class-mistake", { count: 2, step: 1 }), "#class-mistake");
  await push(teacher, "#class-play");
  await sees(teacher, words("that-move-loses"), "#headline");
});

test("a task starts clean, comes back after a reload, Back and Forward, and starts clean for the next pupil", async (t) => {
  const page = await open(t, browser, "#board=5,6&opponent=expert");
  await press(page, "1 Enter Enter");
  const task = taskOf("Rows", "board=5,6&opponent=expert", "lesson=1");
  await follow(page, task);
  await push(page, "#lead button");
  assert.deepEqual(await rows(page), [5, 6]);
  await press(page, "ArrowDown 1 Enter Enter");
  const shown = await screenText(page);
  await reload(page);
  await press(page, "Shift");
  assert.equal(await screenText(page), shown);
  await page.goBack();
  await sees(page, say("step-is-begun"), "#steps");
  await page.goForward();
  assert.equal(await screenText(page), shown);

  const next = await openTab(page.context(), task);
  await push(next, "#lead button");
  assert.deepEqual(await rows(next), [5, 6]);
});

test("while a task without help is open, no key, step of the history, link, tab or other player gives any", async (t) => {
  const page = await open(t, browser, "#board=5,6&opponent=expert");
  const assertNoHelp = async (tab) => {
    const before = await screenText(tab);
    await press(tab, "h c v");
    assert.equal(await tab.locator(`${HELP}, .bundle, .card, #to-players`).filter({ visible: true }).count(), 0);
    assert.equal(await screenText(tab), before);
  };
  await press(page, "1 Enter Enter");
  await follow(page, `${taskOf("Test", "board=5,6&opponent=expert")}&no-help`);
  await push(page, "#lead button");
  await press(page, "1 Enter Enter");
  await assertNoHelp(page);
  assert.equal(await page.locator(doing("Undo")).count(), 0);
  for (let step = 0; step < 2; step++) await page.goBack();
  await assertNoHelp(page);
  const other = await openTab(page.context(), "#menu");
  for (const fragment of ["#menu", "#board=3,4&opponent=expert", "#puzzles"]) {
    await follow(other, fragment);
    await press(other, "Shift");
    await assertNoHelp(other);
  }

  await follow(other, "#menu");
  await push(other, "#lead button", "#submit button");
  await sees(other, words("hand-in-needs-name"), "#refusal");
  await other.keyboard.type("Ada\n");
  assert.match(await sharedFragment(other), /^#handin=/);
  await follow(other, "#board=1,2");
  await winWithHints(other);
});
