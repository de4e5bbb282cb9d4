// The page's own words, which come from the game's catalogues, and the choice of language.

import * as app from "page/app.js";
import { findAll, setAttribute, setText } from "page/dom.js";

const KEY = "nim-game/language";

export const { say } = app;

/** @returns {string[]} The languages to try, from the player's kept choice to the browser's last. */
export function wantedLanguages() {
  try {
    return [localStorage.getItem(KEY) ?? "", ...navigator.languages];
  } catch {
    return [...navigator.languages];
  }
}

/** @param {string} code A language that the player, or their link, has chosen. */
export function keepLanguage(code) {
  try {
    localStorage.setItem(KEY, code);
  } catch {
    // The notice on progress already says that nothing is kept.
  }
}

/**
 * Fills in the markup's words: an element's text from `data-say`, and its name from `data-label`.
 * @param {string} code
 */
export function drawWords(code) {
  document.documentElement.lang = code;
  for (const element of findAll(document, "[data-say]")) setText(element, say(element.dataset.say ?? ""));
  for (const element of findAll(document, "[data-label]")) setAttribute(element, "aria-label", say(element.dataset.label ?? ""));
}
