// What the page says: in which language, from its catalogue alone, and to a screen reader.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, follow, launch, open, openTab, reload } from "./helpers.js";
import { SCREENS, show } from "./screens.js";
import { LANGUAGES, say } from "./words.js";

const browser = await launch();
after(() => browser.close());

async function assertSpeaks(page, code) {
  assert.deepEqual([await page.getAttribute("html", "lang"), await page.textContent("#to-keys")], [code, say("keys", {}, code)]);
}

test("the browser's language decides, until a link or the picker makes a choice, which is kept", async (t) => {
  const [first, second] = [...LANGUAGES.filter((code) => code !== "en"), "en", "en"];
  const page = await open(t, browser, "#menu", { ...DESKTOP, locale: `${first}-CH` });
  await assertSpeaks(page, first);
  await follow(page, `#lesson=2&lang=${second}`);
  await assertSpeaks(page, second);
  await assertSpeaks(await openTab(page.context(), "#puzzles"), second);

  await follow(page, "#menu");
  assert.equal(await page.locator("#field-Language option").count(), LANGUAGES.length);
  await page.selectOption("#field-Language", { label: "English" });
  await assertSpeaks(page, "en");
  await reload(page);
  await assertSpeaks(page, "en");
  await assertSpeaks(await open(t, browser, "#menu", { ...DESKTOP, locale: "ja" }), "en");
});

/** Runs in the page. The pseudo-language has no plain vowel, so a word with one came from elsewhere. */
function escapedWords() {
  const texts = [document.title];
  for (const element of document.querySelectorAll("body :not(script, noscript, #too-old *, #field-Language *)")) {
    texts.push(...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""));
    texts.push(...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data));
  }
  // A single letter is the name of a key.
  return texts.filter((text) => /\p{L}[aeiouy]|[aeiouy]\p{L}/iu.test(text));
}

test("no screen or dialog has a word from outside the catalogue, seen or unseen", async (t) => {
  const page = await open(t, browser, "#menu&lang=pseudo");
  const found = new Set();
  for (const name of Object.keys(SCREENS)) {
    await show(page, name);
    for (const text of await page.evaluate(escapedWords)) found.add(text);
  }
  assert.deepEqual([...found], []);
});

test("axe finds nothing wrong on any kind of screen or dialog, light or dark", async (t) => {
  const page = await open(t, browser, "#menu", PHONE);
  await page.evaluate(axe.source);
  const boards = ["table", "coins", "choose", "won", "mistake", "chomp", "kayles", "strip"];
  const lists = ["refusal", "menu", "custom", "task", "draft", "class"];
  const dialogs = ["share", "qr", "lessons", "players", "confirm"];
  const found = [];
  for (const [index, name] of [...boards, ...lists, ...dialogs].entries()) {
    await show(page, name);
    await page.emulateMedia({ colorScheme: index % 2 === 0 ? "dark" : "light" });
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    found.push(...violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`));
  }
  assert.deepEqual(found, []);
});
