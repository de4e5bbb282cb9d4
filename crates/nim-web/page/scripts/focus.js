// Keeps the focus where keys work.

/** @import { Frame } from "generated/types" */
import { usesKeys } from "page/device.js";
import { openedDialog } from "page/dialogs.js";
import { IS_FRAMED, byId, findAll, needsDrawing } from "page/dom.js";

/** @type {(selector: string) => HTMLElement[]} */
export const findShown = (selector) => findAll(document, `main :is(${selector}):not(:disabled, [hidden], [hidden] *)`);

/**
 * Moves the focus on a new screen, or when its control has gone.
 * @param {Frame} frame
 */
export function keepFocus({ place, scene }) {
  const isNewScreen = needsDrawing(byId("heading"), place);
  if (isNewScreen) scrollTo(0, 0);
  // In a frame, the focus is the course page's until the player comes in.
  if ((IS_FRAMED && !document.hasFocus()) || openedDialog()) return;
  const focused = document.activeElement;
  if (!isNewScreen && focused !== document.body && !focused?.closest("[hidden], :disabled")) return;
  if (scene) return byId("board").focus({ preventScroll: true });
  // A teacher who comes back from a pupil's work goes on from that cell.
  const [cell] = findShown(".last-opened");
  if (cell) return cell.focus();
  // A field that takes the focus would bring up a phone's keyboard.
  findShown(usesKeys() ? "button, select, input, textarea" : "button")[0]?.focus({ preventScroll: true });
}
