// Which of a finger, a mouse and the keys is in use, so that each instruction is true for it.

/** @import { Choosing } from "generated/types" */
import { isForTyping, setClasses } from "page/dom.js";

/** @typedef {"touch" | "mouse" | "keys"} Device */

/** @type {Device} */
let device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";

/** @type {(choosing: Choosing) => string} */
export const howToChoose = (choosing) => choosing[`by_${device}`];

export const usesKeys = () => device === "keys";

/** Typing a name, or a shortcut of the browser's, is no play by keys. @type {(event: KeyboardEvent) => boolean} */
const isPlay = ({ target, ctrlKey, metaKey, altKey }) => !(isForTyping(target) || ctrlKey || metaKey || altKey);

/** @param {() => void} onChange */
export function watchDevice(onChange) {
  let pressedWith = device;
  addEventListener("pointerdown", (event) => (pressedWith = event.pointerType === "mouse" ? "mouse" : "touch"), { capture: true });
  addEventListener("keydown", (event) => isPlay(event) && (pressedWith = "keys"), { capture: true });

  // Other words can move the board, so they wait until the press has ended.
  const endPress = () => {
    if (pressedWith === device) return;
    device = pressedWith;
    setClasses(document.body, { "uses-pointer": !usesKeys() });
    onChange();
  };
  for (const type of ["click", "keyup"]) addEventListener(type, endPress);
  setClasses(document.body, { "uses-pointer": true });
}
