// Keeps the progress in the browser's storage, which every tab of the page shares. A tab merges
// what is stored before it writes, so tabs never undo each other's work.

/** @import { Unreadable } from "generated/types" */
import * as app from "page/app.js";
import { say } from "page/app.js";
import { showNotice } from "page/notice.js";

export const PROGRESS_KEY = "nim-game/progress";
/** A mere selection waits this long to be stored, so that a tap is answered first. */
const DELAY_MS = 400;

/** The key of this tab's player. */
let ownKey = PROGRESS_KEY;
/** The stored text that this tab last read or wrote. @type {string | null} */
let known = null;
/** Why that text cannot be read. Nothing is written over it. @type {Unreadable | null} */
let unreadable = null;
/** Whether the notice says that nothing is kept. */
let isFailing = false;
let hasAskedToKeep = false;
let timer = 0;

/**
 * @param {string} key
 * @returns {string | null} Nothing, too, where storage is blocked.
 */
export function readStored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} text Nothing, to remove the key.
 * @returns {boolean} Whether there was room and leave to do so.
 */
export function writeStored(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export const readProgress = () => readStored(ownKey);

/** @param {string} key The key of the player whose progress this tab has from now on. */
export function useKey(key) {
  clearTimeout(timer);
  [ownKey, known, unreadable] = [key, null, null];
}

/** Asks the browser not to erase its storage. Firefox asks the player, so this waits until they have something to lose. */
export function askToKeepStorage() {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** @returns {boolean} Whether another tab has changed the screen that is on show. */
export function mergeStored() {
  const stored = readProgress();
  if (stored === known) return false;
  known = stored;
  const merged = stored === null ? null : app.merge(stored);
  unreadable = merged?.unreadable ?? null;
  return merged?.has_changed_screen ?? false;
}

/** Merges and writes. @returns {boolean} Whether another tab has changed the screen on show. */
export function store() {
  clearTimeout(timer);
  const hasChangedScreen = mergeStored();
  if (unreadable) {
    const remedy = unreadable.can_start_afresh ? { label: say("start-afresh"), apply: startAfresh } : undefined;
    fail(say("storage-unreadable", { cause: unreadable.cause }), remedy);
  } else {
    write();
  }
  return hasChangedScreen;
}

/** @param {() => void} onChangedScreen */
export function storeSoon(onChangedScreen) {
  clearTimeout(timer);
  timer = setTimeout(() => store() && onChangedScreen(), DELAY_MS);
}

/** @param {() => void} onChange Called when another tab has stored something. */
export function watchStorage(onChange) {
  addEventListener("storage", ({ key }) => key === ownKey && onChange());
}

function write() {
  try {
    const progress = app.progress();
    if (progress !== known) localStorage.setItem(ownKey, progress);
    known = progress;
    if (isFailing) showNotice("");
    isFailing = false;
  } catch (error) {
    fail(typeof error === "string" ? say("storage-refused", { cause: error }) : say("storage-full"));
  }
}

/**
 * @param {string} text
 * @param {Parameters<typeof showNotice>[1]} [remedy]
 */
function fail(text, remedy) {
  isFailing = true;
  showNotice(text, remedy);
}

/** Puts the damaged text under a key that is still free, and then writes over it. */
function startAfresh() {
  mergeStored();
  if (!unreadable?.can_start_afresh || known === null) return void store();
  let number = 1;
  while (readStored(`${ownKey}-damaged-${number}`) !== null) number++;
  const keptKey = `${ownKey}-damaged-${number}`;
  if (!writeStored(keptKey, known)) return fail(say("storage-full"));
  unreadable = null;
  write();
  if (!isFailing) showNotice(say("storage-started-afresh", { key: keptKey }));
}
