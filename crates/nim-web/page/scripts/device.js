// Which of a finger, a mouse and the keys is in use, so that each instruction is true for it.

/** @import { Choosing } from "generated/types" */
import { setAttribute, setClasses } from "page/dom.js";

/** @typedef {"touch" | "mouse" | "keys"} Device */

/** @type {Device} */
let device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";

/** @type {(choosing: Choosing) => string} */
export const howToChoose = (choosing) => choosing[`by_${device}`];

export const usesKeys = () => device === "keys";

/** @param {() => void} onChange */
export function watchDevice(onChange) {
  /** @type {(now: Device) => void} */
  const use = (now) => {
    const isNew = now !== device;
    device = now;
    setAttribute(document.body, "data-device", now);
    setClasses(document.body, { "uses-pointer": now !== "keys" });
    if (isNew) onChange();
  };
  use(device);
  // Other words can move the board, so they wait until the press has ended.
  /** @type {Device} */
  let pressedWith = device;
  addEventListener("pointerdown", (event) => (pressedWith = event.pointerType === "mouse" ? "mouse" : "touch"), { capture: true });
  addEventListener("click", (event) => event.detail > 0 && use(pressedWith));
  addEventListener("keyup", ({ target }) => target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement || use("keys"));
}
