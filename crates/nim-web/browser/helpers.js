// Opens the built page from disk, offline, in Chromium. NIM_PAGE names the page, NIM_GAME the
// terminal program, and CHROMIUM the browser if it is not on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { say } from "./words.js";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const PAGE = resolve(process.env.NIM_PAGE ?? `${ROOT}/nim.html`);
export const ADDRESS = pathToFileURL(PAGE).href;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const STORAGE_KEY = "nim-game/progress";
/** A person's next tap comes later than the second of a double tap. */
export const BETWEEN_TAPS_MS = 400;
const PATIENCE_MS = Number(process.env.NIM_PATIENCE_MS ?? 60_000);

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  return chromium.launch({ executablePath });
}

export function nimGame(args, input = "") {
  return execFileSync(process.env.NIM_GAME ?? `${ROOT}/target/debug/nim-game`, args, { input, stdio: "pipe" }).toString();
}

/** A folder that goes when the test ends. */
export function scratchFolder(t) {
  const folder = mkdtempSync(`${tmpdir()}/nim-`);
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Answers requests on this machine until the test ends, and returns the address. */
export async function serve(t, answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Asks again and again, and returns the first answer that is not false. */
export async function until(ask) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(30)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`this never came true: ${ask}`);
}

/** A fresh profile. An error in any of its pages fails the test. */
export async function newProfile(t, browser, device = DESKTOP) {
  const context = await browser.newContext({ reducedMotion: "reduce", locale: "en-GB", ...device });
  context.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context;
}

/** A preparation for `open`, which runs a script ahead of the page's own. */
export function running(script) {
  return (context) => context.addInitScript(`if (location.protocol === "file:") { ${script} }`);
}

/**
 * A preparation for `open`, which fills the storage from another file's tab. Chromium sometimes
 * forgets all that a file stores if a script uses the storage while the file is still opening.
 */
export function storing(entries) {
  return async (context) => {
    const tab = await context.newPage();
    await tab.goto(import.meta.url);
    await tab.evaluate((entries) => void Object.assign(localStorage, entries), entries);
    await tab.close();
  };
}

/** The page in a fresh profile. A request for anything else fails the test. */
export async function open(t, browser, fragment, device = DESKTOP, prepare = undefined) {
  const context = await newProfile(t, browser, { offline: true, ...device });
  await prepare?.(context);
  const troubles = [];
  context.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  context.on("request", (request) => request.url().startsWith(ADDRESS) || troubles.push(request.url()));
  t.after(() => assert.deepEqual(troubles, []));
  return openTab(context, fragment);
}

export async function openTab(context, fragment) {
  const page = await context.newPage();
  await page.goto(ADDRESS + fragment);
  await isDrawn(page);
  return page;
}

export function isDrawn(page) {
  return page.locator("#title:not(:empty), main .alert:not([hidden])").first().waitFor({ state: "attached" });
}

export async function reload(page) {
  await page.reload();
  await isDrawn(page);
}

/** Follows a link within the open page. */
export function follow(page, fragment) {
  return page.evaluate((fragment) => new Promise((resolve) => {
    // Several lists have the menu's address, and an address that stays the same opens nothing.
    if (location.hash === fragment) history.replaceState(history.state, "", "#");
    addEventListener("hashchange", () => resolve(), { once: true });
    location.hash = fragment;
  }), fragment);
}

export function sees(page, text, where = "main") {
  return page.locator(where).filter({ hasText: text }).first().waitFor({ state: "attached" });
}

/** The button whose name is the English message `id`. */
export function button(page, id, values = {}) {
  return page.getByRole("button", { name: say(id, values), exact: true });
}

/** The selector of the buttons whose action's JSON has this in it. */
export function doing(action) {
  return `button[data-key*='${action}']`;
}

/** Presses each button by its key, which no rule on double taps holds up. */
export async function push(page, ...selectors) {
  for (const selector of selectors) await page.locator(`${selector} >> visible=true`).first().press("Enter");
}

/** Presses a button that asks for files, and gives it these. */
export async function giveFiles(page, selector, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), push(page, selector)]);
  await chooser.setFiles(files);
}

/** A file with this text or these bytes, for `giveFiles`. */
export function fileOf(contents, name = "file.json") {
  return { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
}

/** Presses a button, and returns the text of the file that it saves. */
export async function savedBy(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), push(page, selector)]);
  return readFileSync(await download.path(), "utf8");
}

export function stored(page, key = STORAGE_KEY) {
  return page.evaluate((key) => localStorage.getItem(key), key);
}

/** Closes the open dialogs, and waits until their step has left the history. */
export async function closeDialogs(page) {
  while (await page.locator("dialog[open]").count()) await push(page, "dialog[open]:not(:has(~ dialog[open])) .close");
  await until(() => page.evaluate(() => !history.state?.isDialog));
}

/** The fragment of the link in the dialog that shares. */
export async function sharedFragment(page) {
  return /#.*$/.exec(await page.inputValue("#share-text"))[0];
}

export async function press(page, keys) {
  for (const key of keys.split(" ").filter(Boolean)) await page.keyboard.press(key);
}

/** All that a player can read on a screen with a board. */
export function screenText(page) {
  return page.evaluate(() => {
    const words = [...document.querySelectorAll("#heading, .words, #controls")].map((box) => box.innerText);
    return [...words, ...[...document.querySelectorAll("#board button")].map((button) => button.ariaLabel)].join("\n");
  });
}

/** The rows, as a screen reader is told them. */
export async function rows(page) {
  const labels = await page.locator(".label").evaluateAll((labels) => labels.map((label) => label.ariaLabel));
  return labels.map((label) => Number(/(?:: |^)(\d+)/.exec(label)[1]));
}

/** Skips a computer's pause, and says whether the player is to move. If not, the game has ended. */
export async function hasTurn(page) {
  if (await page.locator("#board.pausing").count()) await press(page, "Enter");
  return (await page.locator("#board.choosing").count()) > 0;
}

/** The winning move in plain Nim. */
export function bestMove(sizes) {
  const sum = sizes.reduce((sum, size) => sum ^ size);
  const index = sizes.findIndex((size) => (size ^ sum) < size);
  return { row: index + 1, take: sizes[index] - (sizes[index] ^ sum) };
}

/** The piece or cell at this place of the board as it is drawn. */
export function spot(page, row, place) {
  return page.locator(`[data-row="${row}"] [data-place="${place}"], [data-row="${row}"][data-place="${place}"]`);
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Follows the hints to the end of a game or a puzzle. */
export async function winWithHints(page) {
  while (await hasTurn(page)) await press(page, "h h h Enter");
}
