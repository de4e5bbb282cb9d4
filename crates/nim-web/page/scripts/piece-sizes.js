// How large the pieces of a board are drawn, and where their rows wrap. All lengths are in pixels.

/** @import { Piece } from "generated/types" */

/** @typedef {{ width: number, height: number }} Room */
/**
 * A piece's size, the band beneath it for numbers, and the margin for a row's number or count.
 * @typedef {{ perLine: number, width: number, height: number, band: number, margin: number }} Sizes
 */

/** How many times as high as wide a piece is at most. @type {Record<Piece, number>} */
export const TALLNESS = { stick: 2.8, pin: 2.5, coin: 1, marble: 1 };
/** The least width at which a finger can still pick a piece. @type {Record<Piece, number>} */
const LEAST_WIDTH = { stick: 15, pin: 14, coin: 28, marble: 28 };
/** A short row of sticks goes this narrow before it wraps, since a cut bundle is hard to read. */
const LEAST_WIDTH_IN_SHORT_ROW = 8;
const SHORT_ROW = 15;
/** Below this height of a line of pieces, the board scrolls instead. */
export const LEAST_HEIGHT = 26;
export const LEAST_BAND = 13;
export const LEAST_MARGIN = 30;
/** A pile takes more lines only if that makes its pieces this many times as large. */
const WRAPPING_GAIN = 1.15;

/**
 * The largest pieces that fit.
 * @param {Piece} piece
 * @param {number[]} lengths The places in each row.
 * @param {boolean} hasBand
 * @param {Room} room
 * @returns {Sizes}
 */
export function chooseSizes(piece, lengths, hasBand, room) {
  const longest = Math.max(1, ...lengths);
  const isPile = lengths.length === 1;
  const scale = Math.min(room.width, room.height);
  const margin = Math.round(Math.max(LEAST_MARGIN, Math.min(scale / 9, room.height / lengths.length)));
  const across = room.width - (isPile ? 0 : 2 * margin);
  const down = room.height - (isPile ? margin : 0);

  /** @type {(perLine: number) => Sizes} */
  const sizesAt = (perLine) => {
    const lines = lengths.reduce((sum, length) => sum + Math.max(1, Math.ceil(length / perLine)), 0);
    const band = hasBand ? Math.round(Math.max(LEAST_BAND, Math.min(scale / 18, down / lines / 5))) : 0;
    const highest = Math.max(LEAST_HEIGHT - band / 2, Math.min(down / lines - band, down * 0.6));
    const isRound = TALLNESS[piece] === 1;
    const width = Math.floor(Math.min(across / perLine, isRound ? highest : Math.max(44, highest * 0.7)));
    return { perLine, width, height: Math.floor(Math.min(highest, width * TALLNESS[piece])), band, margin };
  };

  // A long row wraps at a round number, which makes it easy to count.
  const mostPerLine = across / LEAST_WIDTH[piece];
  const isShort = piece === "stick" && longest <= Math.min(SHORT_ROW, across / LEAST_WIDTH_IN_SHORT_ROW);
  // A pin's neighbours matter, so a row of pins wraps only where a finger could not pick one.
  if (piece === "pin" && longest <= mostPerLine) return sizesAt(longest);
  if (!isPile) return sizesAt(isShort || longest <= mostPerLine ? longest : Math.max(5, Math.floor(mostPerLine / 5) * 5));
  const lengthsOfLine = [5, 10, 20, 50].filter((count) => count < longest && (count === 5 || count <= mostPerLine));
  return [...lengthsOfLine, longest].map(sizesAt).reduce((best, other) => (other.width * WRAPPING_GAIN >= best.width ? other : best));
}
