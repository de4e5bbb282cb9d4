// Draws rows of pieces. Only a row that has changed is drawn again, and on a large board only the
// rows near the view have their pieces.

/** @import { Bundle, Piece, Row, Scene, Span } from "generated/types" */
/** @import { Room, Sizes } from "page/piece-sizes.js" */
import { say } from "page/app.js";
import { byId, findAll, make, needsDrawing, reducedMotion, setAttribute, setClasses, setText, setVariables } from "page/dom.js";
import { LEAST_BAND, LEAST_HEIGHT, LEAST_MARGIN, chooseSizes } from "page/piece-sizes.js";

/** The time that taken pieces need to leave. */
export const LEAVING_MS = 350;
const PIECES_DRAWN_AT_ONCE = 200;
const MOST_PIECES_ANIMATED = 40;

const board = byId("board");

/** Each row as it was last drawn, which tells what has left it. @type {WeakMap<Element, Row>} */
const drawnRows = new WeakMap();
/** @type {WeakSet<Element>} */
const rowsNearView = new WeakSet();
let drawAgain = () => {};

const viewWatcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) rowsNearView[isIntersecting ? "add" : "delete"](target);
    drawAgain();
  },
  { root: board, rootMargin: "60px" },
);

/** @type {(span: Span | null, place: number) => boolean} */
export const covers = (span, place) => span !== null && span.start < place && place <= span.start + span.count;

/** @type {(scene: Scene, rows: Row[]) => boolean} */
const hasCoachMarks = (scene, rows) => scene.sizes_to_leave.length > 0 || rows.some((row) => row.bundles.length > 0);

/** Pins keep their places, by which a move names them. @type {(piece: Piece) => boolean} */
const keepsPlace = (piece) => piece === "pin";

/**
 * The height that shows every row, if none wraps.
 * @param {Scene} scene
 * @param {Row[]} rows
 * @returns {number}
 */
export function leastHeightOfRows(scene, rows) {
  if (rows.length === 1) return LEAST_MARGIN + 2 * (LEAST_HEIGHT + LEAST_BAND);
  return rows.length * (LEAST_HEIGHT + (hasCoachMarks(scene, rows) ? LEAST_BAND / 2 : 0));
}

/**
 * @param {Scene} scene
 * @param {{ piece: Piece, rows: Row[] }} view
 * @param {string[]} spoken Each row in words.
 * @param {Room} room
 */
export function drawRows(scene, view, spoken, room) {
  drawAgain = () => void (board.querySelector(".rows") && drawRows(scene, view, spoken, room));
  const { piece, rows } = view;
  const lengths = rows.map((row) => row.places);
  if (needsDrawing(board, [piece, lengths, document.documentElement.lang])) {
    viewWatcher.disconnect();
    board.replaceChildren(make("div", `rows ${piece}`, ...rows.map((_, index) => makeRow(index + 1, piece))));
  }
  const [list] = findAll(board, ":scope > .rows");
  const isPile = rows.length === 1;
  const isCoached = hasCoachMarks(scene, rows);
  const isNumbered = !isCoached && keepsPlace(piece);
  const sizes = chooseSizes(piece, lengths, isCoached || isNumbered, room);
  const isWrapped = !isPile && Math.max(...lengths) > sizes.perLine;
  const isCleared = scene.is_over && rows.every((row) => row.pieces === 0);
  setClasses(list, { pile: isPile, numbered: isNumbered, wrapped: isWrapped, cleared: isCleared });
  if (needsDrawing(list, sizes)) {
    const { perLine, width, height, band, margin } = sizes;
    setVariables(list, { "per-line": perLine, width: `${width}px`, height: `${height}px`, band: `${band}px`, margin: `${margin}px` });
  }

  const isSmall = lengths.reduce((sum, length) => sum + length, 0) <= PIECES_DRAWN_AT_ONCE;
  findAll(list, ":scope > .row").forEach((element, index) => {
    const row = rows[index];
    const cursor = scene.focus?.row === index + 1 ? scene.focus.place : null;
    const hasPieces = isSmall || cursor !== null || rowsNearView.has(element);
    if (!needsDrawing(element, [row, cursor, hasPieces, scene.sizes_to_leave, sizes.perLine])) return;
    const [label, strip, count] = findAll(element, ":scope > *");
    setClasses(element, { focus: cursor !== null, covered: row.is_covered });
    setAttribute(label, "aria-label", spoken[index]);
    setText(count, isPile ? say("pile-count", { count: row.pieces }) : `${row.pieces}`);
    setVariables(strip, { lines: Math.max(1, Math.ceil(row.places / sizes.perLine)) });
    if (!hasPieces) return strip.replaceChildren();
    drawPieces(strip, piece, row, cursor);
    drawCoachMarks(strip, row, scene.sizes_to_leave, sizes.perLine);
    const earlier = drawnRows.get(element);
    if (earlier && !reducedMotion.matches) showLeaving(strip, piece, earlier, row, sizes);
    drawnRows.set(element, row);
  });
}

/**
 * @param {number} number
 * @param {Piece} piece
 * @returns {HTMLElement}
 */
function makeRow(number, piece) {
  const label = make("button", "label", `${number}`);
  label.tabIndex = -1;
  const strip = make("div", "strip");
  const count = make("span", "count");
  setAttribute(strip, "aria-hidden", !keepsPlace(piece));
  setAttribute(count, "aria-hidden", true);
  const row = make("div", "row", label, strip, count);
  row.dataset.row = `${number}`;
  viewWatcher.observe(row);
  return row;
}

/**
 * @param {HTMLElement} strip
 * @param {Piece} piece
 * @param {Row} row
 * @param {number | null} cursor
 */
function drawPieces(strip, piece, row, cursor) {
  for (let place = 1; place <= row.places; place++) {
    const element = strip.children[place - 1] ?? strip.appendChild(makePiece(piece, place));
    const isGone = row.gaps.some((gap) => covers(gap, place));
    const isMarked = covers(row.marked, place);
    setAttribute(element, "class", `piece${isGone ? " gone" : ""}${covers(row.trace, place) ? " trace" : ""}${isMarked ? " marked" : ""}${place === cursor ? " cursor" : ""}`);
    if (!keepsPlace(piece)) continue;
    setAttribute(element, "aria-hidden", isGone);
    setAttribute(element, "aria-pressed", isMarked);
  }
}

/**
 * @param {Piece} piece
 * @param {number} place
 * @returns {HTMLElement}
 */
function makePiece(piece, place) {
  const element = make("span", "");
  element.dataset.place = `${place}`;
  if (keepsPlace(piece)) {
    setAttribute(element, "role", "button");
    setAttribute(element, "aria-label", say("spoken-pin", { place }));
  }
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {number} start How many places lie before it.
 * @param {number} perLine
 * @returns {HTMLElement}
 */
function placed(element, start, perLine) {
  setVariables(element, { column: start % perLine, line: Math.floor(start / perLine) });
  setAttribute(element, "aria-hidden", true);
  return element;
}

/**
 * @param {HTMLElement} strip
 * @param {Row} row
 * @param {number[]} sizesToLeave
 * @param {number} perLine
 */
function drawCoachMarks(strip, row, sizesToLeave, perLine) {
  for (const mark of findAll(strip, ".bundle, .size")) mark.remove();
  for (const bundle of row.bundles) strip.append(...outlinesOf(bundle, perLine));
  for (const size of sizesToLeave.filter((size) => size > 0)) {
    strip.append(placed(make("span", "size", make("b", "", `${size}`)), row.places - size, perLine));
  }
}

/**
 * A bundle has an outline on each line that it reaches, and its number on the first.
 * @param {Bundle} bundle
 * @param {number} perLine
 * @returns {HTMLElement[]}
 */
function outlinesOf({ span, value, has_partner }, perLine) {
  const outlines = [];
  const end = span.start + span.count;
  for (let start = span.start; start < end; start += perLine - (start % perLine)) {
    const outline = placed(make("span", has_partner === false ? "bundle lone" : "bundle"), start, perLine);
    setVariables(outline, { count: Math.min(end - start, perLine - (start % perLine)) });
    outlines.push(outline);
  }
  const sign = has_partner === null ? "" : has_partner ? "✓" : "?";
  outlines[0]?.append(make("b", "", `${value}${sign}`));
  return outlines;
}

/**
 * The pieces that were marked fly off. Where the row closes up, those before them slide along.
 * @param {HTMLElement} strip
 * @param {Piece} piece
 * @param {Row} earlier
 * @param {Row} row
 * @param {Sizes} sizes
 */
function showLeaving(strip, piece, earlier, row, { perLine, width, height }) {
  const taken = earlier.marked;
  if (!taken || earlier.pieces - row.pieces !== taken.count || row.places > MOST_PIECES_ANIMATED) return;
  const timing = { duration: LEAVING_MS, easing: "ease-in-out" };
  for (let start = taken.start; start < taken.start + taken.count; start++) {
    const leaving = strip.appendChild(placed(make("span", "piece marked leaving"), start, perLine));
    const end = keepsPlace(piece) ? { rotate: "80deg" } : { translate: `0 ${-height * 0.6}px` };
    leaving.animate([{ ...end, opacity: 0 }], timing).onfinish = () => leaving.remove();
  }
  if (keepsPlace(piece) || row.places > perLine) return;
  for (let start = earlier.places - earlier.pieces; start < taken.start; start++) {
    strip.children[start + taken.count].animate({ translate: [`${-taken.count * width}px 0`, "0 0"] }, timing);
  }
}
