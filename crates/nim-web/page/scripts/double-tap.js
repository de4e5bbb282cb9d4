// The second tap of a double tap never acts on a screen that the first one brought up. This one rule
// guards every control. Keys, a press elsewhere and a second press on the same screen all pass.

import { doubleTapMs } from "page/app.js";

const DOUBLE_TAP_PIXELS = 30;

/** @param {() => string} currentScreen Its result changes whenever another screen is shown. */
export function dropSecondTaps(currentScreen) {
  /** The last press that changed the screen. @type {{ x: number, y: number, time: number } | null} */
  let first = null;
  let screenBeforeClick = "";
  let isDropping = false;

  /** @type {(event: MouseEvent) => void} */
  const dropIfSecond = (event) => {
    // A click that comes from a key has no detail.
    if (!isDropping || (event.type === "click" && event.detail === 0)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  /** @type {(event: PointerEvent) => void} */
  const onPress = (event) => {
    isDropping =
      first !== null &&
      event.timeStamp - first.time < doubleTapMs() &&
      Math.hypot(event.clientX - first.x, event.clientY - first.y) < DOUBLE_TAP_PIXELS;
    dropIfSecond(event);
  };

  /** @type {(event: MouseEvent) => void} */
  const beforeClick = (event) => {
    dropIfSecond(event);
    isDropping = false;
    screenBeforeClick = currentScreen();
  };

  /** The time counts from when the screen was drawn, which on a slow phone is later than the tap. */
  const afterClick = (/** @type {MouseEvent} */ event) => {
    const hasChangedScreen = event.detail > 0 && currentScreen() !== screenBeforeClick;
    first = hasChangedScreen ? { x: event.clientX, y: event.clientY, time: performance.now() } : null;
  };

  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("mousedown", dropIfSecond, { capture: true });
  addEventListener("click", beforeClick, { capture: true });
  addEventListener("click", afterClick);
}
