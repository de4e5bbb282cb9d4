// Draws a chessboard, a bar of chocolate or a map. Each cell is a button that names itself.

/** @import { Cell, Grid, Spot } from "generated/types" */
/** @import { Room } from "page/piece-sizes.js" */
import { byId, findAll, make, needsDrawing, reducedMotion, setAttribute, setClasses, setText, setVariables } from "page/dom.js";

// These are in pixels. The first two agree with the styles.
const LEAST_CELL = 20;
const AXIS = 22;
const ROOMY_CELL = 36;
const FEWEST_CELLS_PER_LINE = 5;
/** The time that a figure needs to slide, or a bite to go. */
const MOVING_MS = 450;
const CELLS_ON_A_PRINTED_LINE = 10;

const board = byId("board");

/**
 * @param {Grid} grid
 * @returns {number}
 */
export function leastHeightOfGrid({ cells }) {
  return cells.length === 1 ? 3 * ROOMY_CELL : cells.length * LEAST_CELL + AXIS;
}

/**
 * @param {Cell} cell
 * @param {boolean} isDark
 * @returns {string}
 */
export function classOfCell({ figure, is_open, is_marked, is_trace }, isDark) {
  return `cell ${figure}${isDark ? " dark" : ""}${is_open ? " open" : ""}${is_marked ? " marked" : ""}${is_trace ? " trace" : ""}`;
}

/**
 * @param {Grid} grid
 * @param {Spot | null} focus
 * @param {Room} room
 */
export function drawGrid(grid, focus, room) {
  const lines = grid.cells.length;
  const columns = grid.cells[0].length;
  const isLoneLine = grid.row_numbers.length === 0;
  if (needsDrawing(board, [grid.style, lines, columns, grid.row_numbers, grid.column_numbers])) {
    board.replaceChildren(isLoneLine ? makeLoneLine(grid) : makeLines(grid));
  }
  const [element] = findAll(board, ":scope > .grid");
  const perLine = isLoneLine ? cellsPerLine(columns, room) : columns;
  setVariables(element, { columns: perLine, lines: Math.ceil((lines * columns) / perLine) });
  setClasses(element, { "with-trace": grid.cells.flat().some((cell) => cell.is_trace) });

  const buttons = findAll(element, ".cell");
  const [figureBefore] = findAll(element, ".rook, .queen");
  const bitten = findAll(element, ".bar .marked");
  grid.cells.forEach((line, row) =>
    line.forEach((cell, column) => {
      const button = buttons[row * columns + column];
      const isCursor = focus?.row === row + 1 && focus.place === column + 1;
      setAttribute(button, "class", classOfCell(cell, (lines - row + column) % 2 === 1) + (isCursor ? " cursor" : ""));
      setAttribute(button, "aria-label", cell.spoken);
      setAttribute(button, "aria-disabled", !cell.is_open);
      setAttribute(button, "aria-pressed", cell.is_marked);
      setText(button, cell.label);
    }),
  );
  if (reducedMotion.matches) return;
  showSlide(figureBefore, findAll(element, ".rook, .queen")[0]);
  for (const square of bitten.filter((square) => square.matches(".missing"))) {
    square.animate([{ backgroundColor: "#e9b93a", scale: 1 }, { backgroundColor: "#e9b93a", scale: 0 }], MOVING_MS);
  }
}

/**
 * The figure slides from the square that it has just left.
 * @param {HTMLElement | undefined} from
 * @param {HTMLElement | undefined} to
 */
function showSlide(from, to) {
  if (!from?.matches(".trace") || !to) return;
  /** @type {(name: string) => string} */
  const offset = (name) => `${(Number(from.dataset[name]) - Number(to.dataset[name])) * 100}%`;
  to.animate({ translate: [`${offset("place")} ${offset("row")}`, "0 0"] }, { duration: MOVING_MS, easing: "ease-in-out", pseudoElement: "::after" });
}

/**
 * A lone line wraps at whichever length makes its cells largest.
 * @param {number} count
 * @param {Room} room
 * @returns {number}
 */
function cellsPerLine(count, room) {
  /** @type {(perLine: number) => number} */
  const sizeAt = (perLine) => Math.min(room.width / perLine, Math.max(LEAST_CELL + 1, room.height / Math.ceil(count / perLine)));
  const lengths = Array.from({ length: count }, (_, index) => Math.max(FEWEST_CELLS_PER_LINE, index + 1));
  return lengths.reduce((best, other) => (sizeAt(other) >= sizeAt(best) ? other : best));
}

/**
 * @param {number} row
 * @param {number} column Both count from 0.
 * @returns {HTMLElement}
 */
function makeCell(row, column) {
  const button = make("button", "cell");
  button.tabIndex = -1;
  button.dataset.row = `${row + 1}`;
  button.dataset.place = `${column + 1}`;
  return button;
}

/**
 * @param {number | undefined} number
 * @returns {HTMLElement}
 */
function makeNumber(number) {
  const element = make("span", "number", `${number ?? ""}`);
  setAttribute(element, "aria-hidden", true);
  return element;
}

/**
 * @param {Grid} grid
 * @returns {HTMLElement}
 */
function makeLines({ style, cells, row_numbers, column_numbers }) {
  const lines = cells.flatMap((line, row) => [makeNumber(row_numbers[row]), ...line.map((_, column) => makeCell(row, column))]);
  return make("div", `grid ${style}`, ...lines, makeNumber(undefined), ...column_numbers.map(makeNumber));
}

/**
 * @param {Grid} grid
 * @returns {HTMLElement}
 */
function makeLoneLine({ style, cells: [line] }) {
  const boxes = line.map((_, column) => makeCell(0, column));
  const element = make("div", `grid lone-line ${style}`, ...boxes);
  setVariables(element, { "printed-columns": CELLS_ON_A_PRINTED_LINE, "printed-lines": Math.ceil(line.length / CELLS_ON_A_PRINTED_LINE) });
  return element;
}
