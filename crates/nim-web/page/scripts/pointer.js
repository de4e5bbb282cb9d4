// Turns a finger or a mouse on the board into choices. Either only selects, by a tap or a slide, so
// no slip plays a move.

/** @import { Spot } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { byId, findAll } from "page/dom.js";

/** A press that moves less than this many pixels is a tap. */
const LEAST_SLIDE = 10;

const board = byId("board");

/**
 * @param {EventTarget | null} target
 * @returns {Spot | null} The place of a piece that is still there, or of a cell.
 */
function spotOf(target) {
  if (!(target instanceof HTMLElement) || !target.matches("[data-place]:not(.gone)")) return null;
  return { row: Number(target.closest("[data-row]")?.getAttribute("data-row")), place: Number(target.dataset.place) };
}

/**
 * @param {EventTarget | null} target
 * @returns {Spot | null} The first piece of the row whose number this is.
 */
function spotOfLabel(target) {
  const row = target instanceof HTMLElement && target.matches(".label") ? target.parentElement : null;
  return row && spotOf(findAll(row, "[data-place]:not(.gone)")[0] ?? null);
}

/** @param {Send} send */
export function watchPointer(send) {
  /** @type {{ spot: Spot | null, x: number, hasSlid: boolean } | null} */
  let press = null;
  const isChoosing = () => board.classList.contains("choosing");

  board.addEventListener("pointerdown", (event) => {
    press = { spot: spotOf(event.target), x: event.clientX, hasSlid: false };
  });

  board.addEventListener("pointermove", (event) => {
    if (!isChoosing() || !press?.spot || !board.querySelector(".rows")) return;
    // A finger's events all go to the piece where it came down.
    const spot = spotOf(document.elementFromPoint(event.clientX, event.clientY));
    if (spot?.row !== press.spot.row) return;
    press.hasSlid ||= spot.place !== press.spot.place && Math.abs(event.clientX - press.x) >= LEAST_SLIDE;
    if (press.hasSlid) send({ Choose: { Slide: [press.spot, spot.place] } });
  });

  // A press that has ended, or has become a scroll, slides no further.
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => press && (press.spot = null));

  board.addEventListener("click", (event) => {
    // A screen reader clicks without a press.
    const hasSlid = event.detail > 0 && press?.hasSlid;
    press = null;
    if (hasSlid || !isChoosing()) return;
    const spot = spotOf(event.target);
    const first = spotOfLabel(event.target);
    if (spot) send({ Choose: { Tap: spot } });
    // A row's number selects exactly one piece, where a tap might select a bundle or none.
    else if (first) send({ Choose: { Slide: [first, first.place] } });
  });
}
