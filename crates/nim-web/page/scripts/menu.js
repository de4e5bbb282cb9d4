// Draws a screen of choices, such as the menu, and shows a refusal beside whatever caused it.

/** @import { Control, Menu, MenuLine, Refusal } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { announceError } from "page/announce.js";
import { IS_FRAMED, byId, findAll, make, needsDrawing, reducedMotion, setAttribute, setClasses, setShown, setText, syncChildren } from "page/dom.js";
import { makeFace, makePicture } from "page/picture.js";

/** The signs on the buttons that move a step up, move it down and remove it. */
const EXTRA_SIGNS = ["↑", "↓", "×"];

const refusalBox = byId("refusal");

/** A field may have both its options and a box to type in. @type {(control: Control) => string} */
const keyOf = (control) => ("field" in control ? `${control.kind === "Text" ? "text" : "field"}-${control.field}` : JSON.stringify(control.action));

/**
 * @param {Menu} menu
 * @param {Send} send
 */
export function drawMenu(menu, send) {
  setText(byId("title"), menu.title);
  setText(byId("score"), "");
  setText(byId("intro"), menu.intro);
  setText(byId("summary"), menu.summary);
  setClasses(document.body, { "with-tabs": false, "with-map": false });
  for (const section of findAll(document, ".section")) {
    const lines = menu.lines.filter((line) => line.group === section.dataset.group);
    syncChildren(section, lines, ({ control }) => keyOf(control), (line) => makeLine(line, send), (element, line) => drawLine(element, line, send));
  }
}

/**
 * @param {MenuLine} line
 * @param {Send} send
 * @returns {HTMLElement}
 */
function makeLine({ control, group, extras }, send) {
  if ("action" in control) {
    const button = make("button", control.kind === "Card" ? "card" : group === "submit" ? "primary" : "way");
    button.onclick = () => send(control.action);
    return extras.length > 0 ? make("div", "step", button, ...EXTRA_SIGNS.map((sign) => make("button", "", sign))) : button;
  }
  const { field } = control;
  const input = make(control.kind === "Options" ? "select" : "input", "");
  input.id = keyOf(control);
  input.autocapitalize = input.autocomplete = "off";
  input.spellcheck = false;
  input.oninput = () => send(input instanceof HTMLSelectElement ? { SetOption: [field, input.selectedIndex] } : { SetText: [field, input.value] });
  setAttribute(input, "aria-describedby", `help-${input.id}`);
  const name = Object.assign(make("label", ""), { htmlFor: input.id });
  const help = Object.assign(make("small", ""), { id: `help-${input.id}` });
  return make("div", "field", name, input, help);
}

/**
 * @param {HTMLElement} element
 * @param {MenuLine} line
 * @param {Send} send
 */
function drawLine(element, line, send) {
  const { label, help, status, face, control } = line;
  if (element.matches(".step")) {
    const [main, ...others] = findAll(element, "button");
    drawLine(main, line, send);
    line.extras.forEach((extra, index) => {
      setAttribute(others[index], "aria-label", extra?.label ?? "");
      others[index].style.visibility = extra ? "" : "hidden";
      others[index].onclick = () => extra && send(extra.action);
    });
  } else if ("field" in control) {
    const [name, input, small] = findAll(element, "label, input, select, small");
    setText(name, label);
    if (needsDrawing(small, [help, face])) small.replaceChildren(...(face ? [makeFace(face)] : []), help);
    if (control.kind === "Text" && input instanceof HTMLInputElement && input.value !== control.text) input.value = control.text;
    if (control.kind === "Options" && input instanceof HTMLSelectElement) {
      if (needsDrawing(input, control.options)) input.replaceChildren(...control.options.map((option) => new Option(option)));
      input.selectedIndex = control.chosen;
    }
  } else if (needsDrawing(element, line)) {
    const name = make("strong", "", label);
    const about = make("small", "", help);
    if (control.kind === "Button") element.replaceChildren(face ? makeFace(face) : "", name, " ", make("em", "", status), " ", about);
    else element.replaceChildren(makePicture(control.picture), name, " ", about, " ", control.has_star ? make("span", "star", `★ ${status}`) : "");
  }
}

/**
 * A refusal stands beside its field, or else beside the button that was pressed, or else at the top.
 * It is announced and scrolled to each time, so that a second try is seen to fail too.
 * @param {Refusal | null} refusal
 * @param {Element | null} pressed
 */
export function showRefusal(refusal, pressed) {
  for (const input of findAll(byId("menu-screen"), "[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-errormessage");
  }
  setText(refusalBox, refusal?.text ?? "");
  setShown(refusalBox, refusal !== null);
  if (!refusal) return;

  const input = document.getElementById(`text-${refusal.field}`) ?? document.getElementById(`field-${refusal.field}`);
  if (input) {
    setAttribute(input, "aria-invalid", true);
    setAttribute(input, "aria-errormessage", refusalBox.id);
    input.after(refusalBox);
    input.focus({ preventScroll: true });
  } else if (pressed instanceof HTMLElement && pressed.matches("#menu-screen button") && pressed.offsetParent) {
    pressed.closest("#menu-screen > *")?.before(refusalBox);
  } else {
    byId("menu-screen").prepend(refusalBox);
  }
  announceError(refusal.text);
  if (!reducedMotion.matches) refusalBox.animate({ opacity: [0, 1] }, 300);
  if (!IS_FRAMED || document.hasFocus()) refusalBox.scrollIntoView({ block: IS_FRAMED ? "nearest" : "center" });
}

/** Takes the refusal out of whichever line it stands in, before that line is drawn again or goes. */
export function hideRefusal() {
  setShown(refusalBox, false);
  byId("menu-screen").prepend(refusalBox);
}
