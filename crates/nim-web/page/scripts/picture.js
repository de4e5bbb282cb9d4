// Draws the small pictures: the board on one of the menu's cards, and a character's face.

/** @import { BoardView, Character, Grid, Piece, Row } from "generated/types" */
import { make, setAttribute, setVariables } from "page/dom.js";
import { classOfCell } from "page/grid.js";
import { TALLNESS } from "page/piece-sizes.js";
import { covers } from "page/rows.js";

const MOST_PIECES_PER_LINE = 8;

/**
 * @param {BoardView} board
 * @returns {HTMLElement}
 */
export function makePicture(board) {
  const picture = make("span", "picture");
  // The cards' pictures take longer than all the rest of the menu, so they come a frame later.
  const fill = () => picture.append(board.kind === "Rows" ? makePieces(board.piece, board.rows) : makeSquares(board));
  requestAnimationFrame(() => setTimeout(() => requestAnimationFrame(fill)));
  setAttribute(picture, "aria-hidden", true);
  return picture;
}

/**
 * @param {Character} character
 * @returns {HTMLElement}
 */
export function makeFace(character) {
  return make("span", `face ${character}`);
}

/**
 * @param {Piece} piece
 * @param {Row[]} rows
 * @returns {HTMLElement}
 */
function makePieces(piece, rows) {
  const longest = Math.max(...rows.map((row) => row.places));
  const columns = Math.ceil(longest / Math.ceil(longest / MOST_PIECES_PER_LINE));
  const pieces = rows.flatMap((row) =>
    Array.from({ length: row.places }, (_, index) => {
      const element = make("span", row.gaps.some((gap) => covers(gap, index + 1)) ? "piece gone" : "piece");
      if (index === 0) element.style.gridColumnStart = "1";
      return element;
    }),
  );
  const element = make("span", `pieces ${piece}`, ...pieces);
  const lines = rows.reduce((sum, row) => sum + Math.ceil(row.places / columns), 0);
  setVariables(element, { columns, lines, tallness: TALLNESS[piece] });
  return element;
}

/**
 * @param {Grid} grid
 * @returns {HTMLElement}
 */
function makeSquares({ style, cells }) {
  const squares = cells.flatMap((line, row) => line.map((cell, column) => make("span", classOfCell(cell, (row + column) % 2 === 0))));
  const element = make("span", `squares ${style}`, ...squares);
  setVariables(element, { columns: cells[0].length, lines: cells.length });
  return element;
}
