// Draws a chessboard, a bar of chocolate or a map. Each cell is a button that names itself.

/** @import { Cell, Grid, Spot } from "generated/types" */
/** @import { Room } from "page/piece-sizes.js" */
import { byId, findAll, make, needsDrawing, setAttribute, setVariables } from "page/dom.js";

// These are in pixels. The first two agree with the styles.
const LEAST_CELL = 20;
const AXIS = 22;
/** A lone line is not wrapped where its cells are then at least this wide. */
const ROOMY_CELL = 36;
const FEWEST_CELLS_PER_LINE = 5;
const CELLS_ON_A_PRINTED_LINE = 10;

const board = byId("board");

/**
 * @param {Grid} grid
 * @returns {number}
 */
export function leastHeightOfGrid({ cells }) {
  return cells.length === 1 ? 3 * (LEAST_CELL + AXIS) : cells.length * LEAST_CELL + AXIS;
}

/**
 * @param {Cell} cell
 * @param {boolean} isDark
 * @returns {string}
 */
export function classOfCell({ figure, is_open, is_marked }, isDark) {
  return `cell ${figure}${isDark ? " dark" : ""}${is_open ? " open" : ""}${is_marked ? " marked" : ""}`;
}

/**
 * @param {Grid} grid
 * @param {Spot | null} focus
 * @param {Room} room
 */
export function drawGrid(grid, focus, room) {
  const lines = grid.cells.length;
  const columns = grid.cells[0].length;
  if (needsDrawing(board, [grid.style, lines, columns, grid.row_numbers, grid.column_numbers])) {
    board.replaceChildren(lines === 1 ? makeLoneLine(grid) : makeLines(grid));
  }
  const [element] = findAll(board, ":scope > .grid");
  const perLine = lines === 1 ? cellsPerLine(columns, room) : columns;
  setVariables(element, { columns: perLine, lines: Math.ceil((lines * columns) / perLine) });

  const buttons = findAll(element, ".cell");
  grid.cells.forEach((line, row) =>
    line.forEach((cell, column) => {
      const button = buttons[row * columns + column];
      const isCursor = focus?.row === row + 1 && focus.place === column + 1;
      setAttribute(button, "class", classOfCell(cell, (lines - row + column) % 2 === 1) + (isCursor ? " cursor" : ""));
      setAttribute(button, "aria-label", cell.spoken);
      setAttribute(button, "aria-disabled", !cell.is_open);
      setAttribute(button, "aria-pressed", cell.is_marked || cell.figure === "cross");
    }),
  );
}

/**
 * A lone line wraps at whichever length makes its cells largest.
 * @param {number} count
 * @param {Room} room
 * @returns {number}
 */
function cellsPerLine(count, room) {
  if (count * ROOMY_CELL <= room.width) return count;
  /** @type {(perLine: number) => number} */
  const sizeAt = (perLine) => Math.min(room.width / perLine, Math.max(LEAST_CELL + 1, room.height / Math.ceil(count / perLine) - AXIS));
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
function makeLoneLine({ style, cells: [line], column_numbers }) {
  const boxes = line.map((_, column) => make("div", "", makeCell(0, column), makeNumber(column_numbers[column])));
  const element = make("div", `grid lone-line ${style}`, ...boxes);
  setVariables(element, { "printed-columns": CELLS_ON_A_PRINTED_LINE, "printed-lines": Math.ceil(line.length / CELLS_ON_A_PRINTED_LINE) });
  return element;
}
