// Shows why something was refused, beside whatever caused it.

/** @import { Refusal } from "generated/types" */
import { announceError } from "page/announce.js";
import { IS_FRAMED, byId, findAll, reducedMotion, setAttribute, setShown, setText } from "page/dom.js";

const box = byId("refusal");

/** The button that was last pressed since the history last moved. @type {HTMLElement | null} */
let pressed = null;

addEventListener("click", ({ target }) => target instanceof Element && (pressed = target.closest("button") ?? pressed), { capture: true });
addEventListener("popstate", () => (pressed = null));

/**
 * A refusal is announced and scrolled to each time, so that a second try is seen to fail too.
 * @param {Refusal | null} refusal
 */
export function showRefusal(refusal) {
  if (!refusal && box.hidden) return;
  for (const input of findAll(document, "[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-errormessage");
  }
  setText(box, refusal?.text ?? "");
  setShown(box, refusal !== null);
  if (!refusal) return box.remove();

  place(refusal);
  announceError(refusal.text);
  if (!reducedMotion.matches) box.animate({ opacity: [0, 1] }, 300);
  if (!IS_FRAMED || document.hasFocus()) box.scrollIntoView({ block: IS_FRAMED ? "nearest" : "center" });
}

/**
 * A refusal stands beside its field, or else beside the button that was pressed, or else at the top.
 * @param {Refusal} refusal
 */
function place({ field }) {
  const input = document.getElementById(`text-${field}`) ?? document.getElementById(`field-${field}`);
  if (input) {
    setAttribute(input, "aria-invalid", true);
    setAttribute(input, "aria-errormessage", box.id);
    input.after(box);
    input.focus({ preventScroll: true });
  } else if (pressed?.isConnected && pressed.matches("#menu-screen button:not([hidden] *)")) {
    pressed.closest("#menu-screen > *")?.before(box);
  } else {
    byId(byId("class-screen").hidden ? "menu-screen" : "class-screen").prepend(box);
  }
}
