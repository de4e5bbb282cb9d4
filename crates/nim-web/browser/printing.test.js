// What goes on paper: a worksheet, a lesson's plan and the class table, in the longest language.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, doing, follow, launch, open, push, running } from "./helpers.js";
import { show } from "./screens.js";
import { LONGEST, say, words } from "./words.js";

const READY_TASKS = [1, 2, 3];

const browser = await launch();
after(() => browser.close());

/** Printing is noted, since a browser without windows has no dialog for it. */
function openToPrint(t) {
  return open(t, browser, "#menu", { ...DESKTOP, locale: LONGEST, colorScheme: "dark" }, running("window.print = () => (window.isPrinting = true)"));
}

/** Presses a button that prints, and says what is on the paper. */
async function printedBy(page, selector, format) {
  await push(page, selector);
  assert.ok(await page.evaluate(() => window.isPrinting && delete window.isPrinting));
  await page.emulateMedia({ media: "print" });
  const paper = await page.evaluate(() => ({
    text: document.body.innerText,
    rings: [...document.querySelectorAll("#board .cell")].filter((cell) => getComputedStyle(cell, "::before").content !== "none").length,
  }));
  const pages = Number(/\/Count (\d+)/.exec((await page.pdf({ format })).toString("latin1"))[1]);
  await page.emulateMedia({ media: null });
  return { ...paper, pages };
}

test("a map prints on one page, blank or with the pupil's marks", async (t) => {
  const page = await openToPrint(t);
  for (const name of ["strip", "map"]) {
    await show(page, name);
    await push(page, doing("print"));
    for (const [selector, marks, format] of [["#print-blank", 0, "A4"], ["#print-marked", 1, "Letter"]]) {
      const { text, rings, pages } = await printedBy(page, selector, format);
      assert.deepEqual([rings, pages], [marks, 1]);
      assert.match(text, words("worksheet-task", {}, LONGEST));
    }
  }
});

test("each ready task's plan prints on one page, with nothing of the screen", async (t) => {
  const page = await openToPrint(t);
  for (const number of READY_TASKS) {
    await follow(page, "#menu");
    await push(page, doing("Teachers"), doing(`"Draft":${number}`));
    // Letter is the shorter sheet, and A4 the narrower.
    for (const format of ["A4", "Letter"]) {
      const { text, pages } = await printedBy(page, doing("PrintPlan"), format);
      assert.equal(pages, 1);
      assert.match(text, words("plan-answers", {}, LONGEST));
      assert.ok(!text.includes(say("draft-print-plan-help", {}, LONGEST)));
    }
    await push(page, "#back", "#back");
  }
});

test("the class table prints with every pupil and no button", async (t) => {
  const page = await openToPrint(t);
  await show(page, "class");
  const { text, pages } = await printedBy(page, "#class-print", "A4");
  assert.equal(pages, 1);
  for (const name of await page.locator("#class-table bdi").allTextContents()) assert.ok(text.includes(name), name);
  assert.ok(!text.includes("×") && !text.includes(say("class-csv", {}, LONGEST)));
});
