// The choice of language, and the markup's words in it.

import { say } from "page/app.js";
import { findAll, setAttribute, setText } from "page/dom.js";
import { readStored, writeStored } from "page/storage.js";

const KEY = "nim-game/language";

/** The languages to try, from the player's kept choice to the browser's last. */
export const wantedLanguages = () => [readStored(KEY) ?? "", ...navigator.languages];

/** @type {(code: string) => void} */
export const keepLanguage = (code) => void writeStored(KEY, code);

/**
 * Fills in the markup's words: an element's text from `data-say`, and its name from `data-label`.
 * @param {string} code
 */
export function drawWords(code) {
  document.documentElement.lang = code;
  for (const element of findAll(document, "[data-say]")) setText(element, say(element.dataset.say ?? ""));
  for (const element of findAll(document, "[data-label]")) setAttribute(element, "aria-label", say(element.dataset.label ?? ""));
}
