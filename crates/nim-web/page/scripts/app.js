// The game itself, which runs as WebAssembly and speaks JSON. Its types are generated from Rust's.

/** @import { Action, Frame, Merged, Place, Plan, Share, Table } from "generated/types" */
import startUnpacker, { unpack } from "generated/nim_unpack.js";
import startGame, { Page, qr_code } from "generated/nim_page.js";
import { byId } from "page/dom.js";

/** @typedef {(action: Action) => void} Send */

/** @type {Page} */
let page;

/** @returns {number} */
function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** @returns {string} The local date, such as 2026-12-25. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @returns {Page} The page, which has been told the date, since a tab may stay open for days. */
function current() {
  page.set_today(today());
  return page;
}

/** @type {(digits: string) => Uint8Array} */
const fromHexadecimal = (digits) => new Uint8Array(digits.length / 2).map((_, index) => parseInt(digits.slice(2 * index, 2 * index + 2), 16));

/** @type {(digits: string) => Uint8Array} */
function fromBase64(digits) {
  const binary = atob(digits);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * @param {() => string | null} readProgress
 * @param {string[]} languages
 */
export async function start(readProgress, languages) {
  await startUnpacker({ module_or_path: fromHexadecimal(byId("unpacker").textContent ?? "") });
  const game = unpack(fromBase64(byId("packed-game").textContent ?? ""), Number(byId("packed-game").dataset.length));
  if (!game) throw new Error("this copy of the page is damaged");
  await startGame({ module_or_path: game });
  page = new Page(randomSeed(), today(), readProgress(), languages.join());
}

/** @type {Send} */
export const act = (action) => current().act(JSON.stringify(action));

/** @type {() => Frame} */
export const frame = () => JSON.parse(current().frame());

/** @type {(key: string) => Action | null} */
export const actionForKey = (key) => JSON.parse(current().action_for_key(key));

/** @type {(fragment: string, query: string, place: Place | null) => void} */
export const openAddress = (fragment, query, place) => current().open_address(fragment, query, randomSeed(), JSON.stringify(place));

export const hasStarted = () => page !== undefined;

/** @type {(id: string, values?: Record<string, string | number>) => string} */
export const say = (id, values = {}) => page.say(id, JSON.stringify(values));

/** @type {(text: string, fileBytes: number) => void} */
export const openRecord = (text, fileBytes) => current().open_record(text, fileBytes, randomSeed());

/** @type {() => number} */
export const maxRecordBytes = () => Page.max_record_bytes();

/** @type {() => number} */
export const doubleTapMs = () => Page.double_tap_ms();

/** @type {() => string | undefined} */
export const record = () => current().record();

/** @type {(withNames: boolean) => Share[]} */
export const shares = (withNames) => JSON.parse(current().shares(withNames));

/** @type {(stored: string) => Merged} */
export const merge = (stored) => JSON.parse(current().merge(stored));

/** Throws the cause, as a string, if the progress cannot be written. @type {() => string} */
export const progress = () => current().progress();

/** @type {(stored: string | null) => void} */
export const switchPlayer = (stored) => current().switch_player(randomSeed(), stored);

/** @type {() => Plan | null} */
export const plan = () => JSON.parse(current().plan());

export const qrCode = qr_code;

export const classTable = {
  /** @type {(stored: string | null) => string | undefined} Returns the cause, if the text cannot be read. */
  read: (stored) => page.read_class(stored),
  json: () => page.class_json(),
  /** @type {(text: string) => string} */
  add: (text) => page.add_hand_ins(text),
  /** @type {(link: string) => void} */
  show: (link) => page.show_task(link),
  /** @type {(pupil: string | undefined) => void} */
  remove: (pupil) => page.remove_from_class(pupil),
  /** @type {() => Table} */
  table: () => JSON.parse(current().class_table()),
  csv: () => current().class_csv(),
};
