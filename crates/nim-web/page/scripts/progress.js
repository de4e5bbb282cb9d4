// Keeps the progress of this tab's player. A tab merges what is stored before it writes, so tabs
// never undo each other's work.

/** @import { Unreadable } from "generated/types" */
import * as app from "page/app.js";
import { say } from "page/app.js";
import { showNotice } from "page/notice.js";
import { isPlayerListed, progressKey } from "page/players.js";
import { readStored, writeStored } from "page/storage.js";

/** A mere selection waits this long to be stored, so that a tap is answered first. */
const DELAY_MS = 400;

/** The stored text that this tab last read or wrote. @type {string | null} */
let known = null;
/** Why that text cannot be read. Nothing is written over it. @type {Unreadable | null} */
let unreadable = null;
/** Whether the notice says that nothing is kept. */
let isFailing = false;
let timer = 0;

/** @returns {string | null} The stored text from which a player begins in this tab. */
export function openProgress() {
  known = unreadable = null;
  return readStored(progressKey());
}

/** @returns {boolean} Whether another tab has changed the screen that is on show. */
export function mergeStored() {
  const stored = readStored(progressKey());
  if (stored === known) return false;
  known = stored;
  const merged = stored === null ? null : app.merge(stored);
  unreadable = merged?.unreadable ?? null;
  return merged?.has_changed_screen ?? false;
}

/** Merges and writes. @returns {boolean} Whether another tab has changed the screen on show. */
export function store() {
  clearTimeout(timer);
  // The progress of a player who has been removed must not come back.
  if (!isPlayerListed()) return false;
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

function write() {
  let progress;
  try {
    progress = app.progress();
  } catch (cause) {
    return fail(say("storage-refused", { cause: `${cause}` }));
  }
  if (progress !== known && !writeStored(progressKey(), progress)) return fail(say("storage-full"));
  known = progress;
  if (isFailing) showNotice("");
  isFailing = false;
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
  while (readStored(`${progressKey()}-damaged-${number}`) !== null) number++;
  const keptKey = `${progressKey()}-damaged-${number}`;
  if (!writeStored(keptKey, known)) return fail(say("storage-full"));
  unreadable = null;
  write();
  if (!isFailing) showNotice(say("storage-started-afresh", { key: keptKey }));
}
