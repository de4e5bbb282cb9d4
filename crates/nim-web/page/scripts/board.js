// Fits either kind of board into its room, and keeps the chosen place in view.

/** @import { Frame, Scene } from "generated/types" */
/** @import { Room } from "page/piece-sizes.js" */
import { byId, findAll, needsDrawing, setClasses, setVariables } from "page/dom.js";
import { drawGrid, leastHeightOfGrid } from "page/grid.js";
import { drawRows, leastHeightOfRows } from "page/rows.js";

// These are in pixels.
const PADDING = 10;
const WARNING_HEIGHT = 26;

const board = byId("board");

/** The room is kept, since asking for it at every tap would force a layout. @type {Room | null} */
let room = null;
/** @type {{ frame: Frame, scene: Scene } | null} */
let drawn = null;

new ResizeObserver(([{ contentRect }]) => {
  room = contentRect.width > 0 ? { width: contentRect.width, height: contentRect.height } : null;
  if (drawn && room) fill(drawn.frame, drawn.scene, room);
  revealFocus();
}).observe(board);

/**
 * @param {Frame} frame
 * @param {Scene} scene
 */
export function drawBoard(frame, scene) {
  const view = scene.board;
  const leastHeight = view.kind === "Rows" ? leastHeightOfRows(scene, view.rows) : leastHeightOfGrid(view);
  setVariables(document.body, { "least-height": `${leastHeight + PADDING + (scene.warning ? WARNING_HEIGHT : 0)}px` });
  setClasses(board, { choosing: scene.choosing !== null, pausing: frame.pause !== null });

  drawn = { frame, scene };
  room ??= measureRoom();
  fill(frame, scene, room);
  // A player who has scrolled away is left there until something happens.
  if (needsDrawing(byId("table"), [scene.focus, scene.headline, frame.change_count])) requestAnimationFrame(revealFocus);
}

/** @returns {Room} */
function measureRoom() {
  const padding = 2 * parseFloat(getComputedStyle(board).paddingTop);
  return { width: board.clientWidth - padding, height: board.clientHeight - padding };
}

/**
 * @param {Frame} frame
 * @param {Scene} scene
 * @param {Room} room
 */
function fill(frame, scene, room) {
  if (scene.board.kind === "Rows") drawRows(scene, scene.board, frame.spoken_rows, room);
  else drawGrid(scene.board, scene.focus, room);
  // A newcomer is shown where to tap, and then the button.
  for (const shown of findAll(board, ".pointed-at")) shown.classList.remove("pointed-at");
  if (scene.choosing?.is_shown && !scene.choosing.is_ready) board.querySelector(".piece:not(.gone)")?.classList.add("pointed-at");
}

/** Scrolls the board alone, since `scrollIntoView` would scroll a course page around it too. */
function revealFocus() {
  const [target] = [".cursor", ".focus .piece:not(.gone)", ".focus"].flatMap((selector) => findAll(board, selector).slice(0, 1));
  if (!target) return;
  const inner = target.getBoundingClientRect();
  const outer = board.getBoundingClientRect();
  /** @type {(before: number, after: number) => number} */
  const distance = (before, after) => (before < 0 ? before - PADDING : after > 0 ? after + PADDING : 0);
  const left = distance(inner.left - outer.left, inner.right - outer.right);
  const top = distance(inner.top - outer.top, inner.bottom - outer.bottom);
  if (left || top) board.scrollBy(left, top);
}
