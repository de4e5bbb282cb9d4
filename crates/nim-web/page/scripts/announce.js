// Tells a screen reader what has changed.

/** @import { Frame, Scene } from "generated/types" */
import { byId, make } from "page/dom.js";

const MOST_ROWS_READ = 10;

/** What the last scene said, so that only what is new is announced. @type {(string | null)[]} */
let said = [];

/**
 * The text goes into a new element, so that it is announced even if it repeats the last.
 * @param {string} text
 */
export function announce(text) {
  byId("announcement").replaceChildren(make("span", "", text));
}

/** @param {string} text */
export function announceError(text) {
  byId("urgent-announcement").replaceChildren(make("span", "", text));
}

/**
 * The rows are read out when a move has changed them, but not at every choice.
 * @param {Frame} frame
 * @param {Scene} scene
 */
export function announceScene(frame, scene) {
  const { board, focus } = scene;
  const rows = board.kind === "Rows" ? board.rows : [];
  const shape = JSON.stringify([scene.lesson, rows.map((row) => [row.pieces, row.is_covered])]);
  const cell = board.kind === "Grid" && scene.choosing && focus ? board.cells[focus.row - 1]?.[focus.place - 1] : null;
  const opening = [scene.title, scene.rules, scene.warning, scene.lesson, scene.last_move];
  const parts = [...opening, shape, cell ? `${cell.spoken}.` : null, scene.headline, scene.coach, scene.detail];
  const news = new Set(parts.filter((part, index) => part && part !== said[index]));
  said = parts;

  const areRowsRead = !scene.is_over && frame.pause === null && rows.length <= MOST_ROWS_READ;
  const spokenRows = areRowsRead ? frame.spoken_rows.join(" ") : "";
  if (news.size > 0) announce([...news].map((part) => (part === shape ? spokenRows : part)).join(" "));
}

/** After the menu, a board is news again. */
export function forgetScene() {
  said = [];
  byId("announcement").replaceChildren();
}
