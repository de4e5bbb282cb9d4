// Makes the words beside a board as large as their room allows.

import { byId, findAll, needsDrawing, setVariables } from "page/dom.js";

const SHRINKING = 0.94;
/** Words that do not fit at this many pixels scroll in their box. */
const LEAST_SIZE = 11;

const boxes = findAll(document, ".words");

let size = 0;

/** @type {(box: HTMLElement) => boolean} */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1;

/** Measuring waits for the next frame, which needs that layout anyway. */
export function fitWordsSoon() {
  requestAnimationFrame(fitWords);
}

/** Words grow again only with another rule, lesson or window, so they do not jump at every move. */
function fitWords() {
  if (needsDrawing(byId("above"), [byId("above").textContent, innerWidth, innerHeight, byId("scene").hidden])) {
    for (const box of boxes) box.style.removeProperty("--fitted");
    size = parseFloat(getComputedStyle(byId("above")).fontSize);
  }
  while (size > LEAST_SIZE && boxes.some(overflows)) {
    size = Math.max(LEAST_SIZE, size * SHRINKING);
    for (const box of boxes) setVariables(box, { fitted: `${size}px` });
  }
  // A keyboard can scroll a box only if it can reach it.
  for (const box of boxes) box.tabIndex = overflows(box) ? 0 : -1;
}

addEventListener("resize", fitWords);
