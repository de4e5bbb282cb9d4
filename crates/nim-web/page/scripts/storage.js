// Keeps the progress in the browser's storage, which every tab of the page shares. A tab merges
// what is stored before it writes, so tabs never undo each other's work.

/** @import { Unreadable } from "generated/types" */
import * as app from "page/app.js";
import { showNotice } from "page/notice.js";
import { say } from "page/words.js";

const KEY = "nim-game/progress";
/** A mere selection waits this long to be stored, so that a tap is answered first. */
const DELAY_MS = 400;

/** The stored text that this tab last read or wrote. @type {string | null} */
let known = null;
/** Why that text cannot be read. Nothing is written over it. @type {Unreadable | null} */
let unreadable = null;
/** Whether the notice says that nothing is kept. */
let isFailing = false;
let timer = 0;

/** @returns {string | null} */
export function readProgress() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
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
  addEventListener("storage", ({ key }) => key === KEY && onChange());
}

function write() {
  try {
    const progress = app.progress();
    if (progress !== known) localStorage.setItem(KEY, progress);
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
  while (localStorage.getItem(`${KEY}-damaged-${number}`) !== null) number++;
  const keptKey = `${KEY}-damaged-${number}`;
  try {
    localStorage.setItem(keptKey, known);
  } catch {
    return fail(say("storage-full"));
  }
  unreadable = null;
  write();
  if (!isFailing) showNotice(say("storage-started-afresh", { key: keptKey }));
}
