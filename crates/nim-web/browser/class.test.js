// The class table takes hand-ins however they come, keeps them, and treats each name as text.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, closeDialogs, fileOf, giveFiles, launch, open, openTab, push, reload, savedBy, sees, stored, storing, until } from "./helpers.js";
import { handInsOf, paste, taskOf, transfer } from "./pupils.js";
import { say, words } from "./words.js";

const KEY = "nim-game/class";
const TASK = taskOf("<i>Coins</i>", "board=7&max-take=2&opponent=easy", "explore&board=6&max-take=2");

const browser = await launch();
after(() => browser.close());

const names = (page) => page.locator("#class-table bdi").allTextContents();
const lists = (page, wanted) => until(async () => `${await names(page)}` === `${wanted}`);

test("hand-ins come by paste, drop, file and typing, and a cut one is named while the rest are read", async (t) => {
  const page = await open(t, browser, "#class");
  const pupils = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
  const [ada, bo, cy, di, ed, flo, gus, hal] = await handInsOf(page, TASK, pupils);
  await paste(page, `09:01 Hal: ${hal.slice(0, -30)}…\n09:02 Ada: here! ${ada.replace(/.{40}/g, "$&\r\n> ")} :)\n${ada}`);
  for (const report of [words("hand-in-is-cut", { name: "Hal" }), words("hand-ins-known", { count: 1 })]) await sees(page, report, "#class-report");
  await transfer(page, "paste", { "text/plain": `${bo.slice(0, 50)}…`, "text/html": `<a href="${bo}">${bo.slice(0, 50)}…</a><img src="seen.png">` });
  await transfer(page, "drop", [cy, di]);
  await transfer(page, "drop", { "text/plain": ed });
  await giveFiles(page, "#class-files", fileOf(Buffer.from(`\ufeffName\tLink\r\nFlo\t"${flo}"\r\n`, "utf16le")));
  await page.fill("#class-paste", gus);
  await lists(page, pupils.slice(0, -1));
  await paste(page, "no link here");
  await sees(page, words("hand-ins-none"), "#class-report");
});

test("names stay text in the table, the questions, the review and the CSV, and two of one name stay two", async (t) => {
  const page = await open(t, browser, "#class");
  const hostile = ["<img src=x onerror=alert(1)>", '=HYPERLINK("x","y")', "Sam", "Sam"];
  await paste(page, `${await handInsOf(page, TASK, hostile)}`);
  assert.deepEqual(await names(page), [...hostile.slice(0, 3), say("class-namesake", { name: "Sam", number: 2 })]);
  const lines = (await savedBy(page, "#class-csv")).trim().split("\r\n");
  assert.deepEqual(lines.slice(1, 3).map((line) => line.split('","",')[0]), [`"${hostile[0]}`, `"'=HYPERLINK(""x"",""y"")`]);
  assert.equal(lines.length, 5);

  await push(page, "#class-table td button");
  await sees(page, hostile[0], "h1");
  await page.goBack();
  await push(page, "#class-table .remove");
  await sees(page, hostile[0], "#confirm[open]");
  assert.equal(await page.locator("img, #class-screen i").count(), 0);
  await push(page, "#confirm-yes");
  assert.equal((await names(page)).length, 3);
});

test("each link that is opened in a tab of its own joins one table, and each task has its own", async (t) => {
  const page = await open(t, browser, "#class");
  const [ada, bo] = await handInsOf(page, TASK, ["Ada", "Bo"]);
  const tab = await openTab(page.context(), new URL(ada).hash);
  await lists(page, ["Ada"]);
  await paste(page, bo);
  await lists(tab, ["Ada", "Bo"]);

  await paste(page, `${await handInsOf(page, taskOf("Rows", "board=2,3"), ["Cy"])}`);
  assert.deepEqual(await names(page), ["Cy"]);
  await push(page, "#class-remove", "#confirm-yes");
  await reload(page);
  assert.deepEqual(await names(page), ["Ada", "Bo"]);
});

test("a removal is of the table that was asked about, whatever another tab has done since", async (t) => {
  const page = await open(t, browser, "#class");
  const other = await openTab(page.context(), "#class");
  const [ada] = await handInsOf(page, TASK, ["Ada"]);
  const [cy] = await handInsOf(page, taskOf("Rows", "board=2,3"), ["Cy"]);
  const changes = [() => paste(other, cy), () => push(other, "#class-remove", "#confirm-yes")];
  for (const changeElsewhere of changes) {
    await paste(page, ada);
    await lists(other, ["Ada"]);
    await push(page, "#class-remove");
    await changeElsewhere();
    await lists(page, ["Cy"]);
    await push(page, "#confirm-yes");
    assert.deepEqual(await names(page), ["Cy"]);
    await closeDialogs(page);
  }
});

test("a full storage says so, and keeps what it has", async (t) => {
  const page = await open(t, browser, "#class");
  const [ada, bo] = await handInsOf(page, TASK, ["Ada", "Bo"]);
  await paste(page, ada);
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await paste(page, bo);
  await sees(page, words("class-not-kept"), "#class-report");
  assert.deepEqual(await names(page), ["Ada", "Bo"]);
  await reload(page);
  assert.deepEqual(await names(page), ["Ada"]);
});

test("a class that is damaged, or from a newer page, is left alone", async (t) => {
  for (const text of ['{"version":1,"tasks":{"', '{"version":2}']) {
    const page = await open(t, browser, "#class", DESKTOP, storing({ [KEY]: text }));
    await sees(page, words("class-unreadable"), "#class-report");
    await paste(page, `${await handInsOf(page, TASK, ["Ada"])}`);
    assert.match(await page.textContent("#class-report"), words("class-unreadable"));
    assert.deepEqual([await names(page), await stored(page, KEY)], [["Ada"], text]);
  }
});
