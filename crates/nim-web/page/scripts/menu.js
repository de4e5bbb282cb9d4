// Draws the menu and the form of settings, and shows a refusal beside whatever caused it.

/** @import { Menu, MenuLine, Refusal } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { announceError } from "page/announce.js";
import { IS_FRAMED, byId, findAll, make, needsDrawing, reducedMotion, setAttribute, setClasses, setShown, setText, syncChildren } from "page/dom.js";
import { makePicture } from "page/picture.js";

const refusalBox = byId("refusal");

/**
 * The id of the part of the menu that shows a line. The form has its own button to start.
 * @param {MenuLine} line
 * @param {Menu} menu
 * @returns {string | null}
 */
function sectionOf({ control }, menu) {
  if ("field" in control) return "fields";
  if (control.kind === "Card") return "cards";
  const { action } = control;
  if (typeof action === "object" && "Resume" in action) return action.Resume === null ? "latest-game" : "older-games";
  return menu.is_custom && action === "Play" ? null : "ways";
}

/**
 * @param {Menu} menu
 * @param {Send} send
 */
export function drawMenu(menu, send) {
  setText(byId("title"), menu.is_custom ? "Set up a game" : "Nim");
  setText(byId("score"), "");
  setText(byId("form-rules"), menu.rules);
  setClasses(document.body, { "with-tabs": false, "with-map": false });
  byId("start").onclick = () => send("Play");

  /** @type {(line: MenuLine) => string} */
  const keyOf = ({ control }) => JSON.stringify("field" in control ? control.field : control.action);
  for (const section of findAll(byId("menu-screen"), ".section")) {
    const lines = menu.lines.filter((line) => sectionOf(line, menu) === section.id);
    syncChildren(section, lines, keyOf, (line) => makeLine(line, send), drawLine);
  }
}

/**
 * @param {MenuLine} line
 * @param {Send} send
 * @returns {HTMLElement}
 */
function makeLine({ control }, send) {
  if ("action" in control) {
    const button = make("button", control.kind === "Card" ? "card" : "way");
    button.onclick = () => send(control.action);
    return button;
  }
  const { field } = control;
  const input = make(control.kind === "Options" ? "select" : "input", "");
  input.id = `field-${field}`;
  input.autocapitalize = input.autocomplete = "off";
  input.spellcheck = false;
  input.oninput = () => send(input instanceof HTMLSelectElement ? { SetOption: [field, input.selectedIndex] } : { SetText: [field, input.value] });
  setAttribute(input, "aria-describedby", `help-${field}`);
  const name = Object.assign(make("label", ""), { htmlFor: input.id });
  const help = Object.assign(make("small", ""), { id: `help-${field}` });
  return make("div", "field", name, input, help);
}

/**
 * @param {HTMLElement} element
 * @param {MenuLine} line
 */
function drawLine(element, line) {
  const { label, help, control } = line;
  if ("field" in control) {
    const [name, input, small] = findAll(element, "label, input, select, small");
    setText(name, label);
    setText(small, help);
    if (control.kind === "Text" && input instanceof HTMLInputElement && input.value !== control.text) input.value = control.text;
    if (control.kind === "Options" && input instanceof HTMLSelectElement) {
      if (needsDrawing(input, control.options)) input.replaceChildren(...control.options.map((option) => new Option(option)));
      input.selectedIndex = control.chosen;
    }
  } else if (needsDrawing(element, line)) {
    const name = make("strong", "", label);
    const about = make("small", "", help);
    if (control.kind === "Button") element.replaceChildren(name, " ", make("em", "", control.status), " ", about);
    else element.replaceChildren(makePicture(control.picture), name, " ", about, " ", control.is_beaten ? make("span", "beaten", "★ beaten") : "");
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

  const input = document.getElementById(`field-${refusal.field}`);
  if (input) {
    setAttribute(input, "aria-invalid", true);
    setAttribute(input, "aria-errormessage", refusalBox.id);
    input.after(refusalBox);
    input.focus({ preventScroll: true });
  } else if (pressed instanceof HTMLElement && pressed.matches("#menu-screen button") && pressed.offsetParent) {
    pressed.before(refusalBox);
  } else {
    byId("menu-screen").prepend(refusalBox);
  }
  announceError(refusal.text);
  if (!reducedMotion.matches) refusalBox.animate({ opacity: [0, 1] }, 300);
  if (!IS_FRAMED || document.hasFocus()) refusalBox.scrollIntoView({ block: IS_FRAMED ? "nearest" : "center" });
}
