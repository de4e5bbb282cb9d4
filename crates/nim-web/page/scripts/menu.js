// Draws a screen of choices, such as the menu, the form of settings or a task's list of steps.

/** @import { Control, Menu, MenuLine } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { byId, findAll, make, needsDrawing, setAttribute, setClasses, setShown, setText, syncChildren } from "page/dom.js";
import { makeFace, makePicture } from "page/picture.js";

/** The signs on the buttons that move a step up, move it down and remove it. */
const EXTRA_SIGNS = ["↑", "↓", "×"];

/**
 * @param {Menu} menu
 * @param {Send} send
 */
export function drawMenu(menu, send) {
  setText(byId("intro"), menu.intro);
  setText(byId("summary"), menu.summary);
  setShown(byId("older-title"), menu.lines.some(({ group }) => group === "older"));
  for (const section of findAll(document, ".section")) {
    const lines = menu.lines.filter(({ group }) => group === section.dataset.group);
    syncChildren(section, lines, ({ control }) => keyOf(control), (line) => makeLine(line, send), (element, line) => drawLine(element, line, send));
  }
}

/**
 * A field may have both its options and a box to type in.
 * @param {Control} control
 * @returns {string}
 */
function keyOf(control) {
  if ("action" in control) return JSON.stringify(control.action);
  return `${control.kind === "Text" ? "text" : "field"}-${control.field}`;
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
  if (element.matches(".step")) drawStep(element, line, send);
  else if (element.matches(".field")) drawField(element, line);
  else drawButton(element, line);
}

/**
 * @param {HTMLElement} button
 * @param {MenuLine} line
 */
function drawButton(button, line) {
  if (!needsDrawing(button, line)) return;
  const { label, help, status, face, control } = line;
  const name = make("strong", "", label);
  const about = make("small", "", help);
  setClasses(button, { "with-face": face !== null });
  if (control.kind === "Card") {
    button.replaceChildren(makePicture(control.picture), name, " ", about, " ", control.has_star ? make("span", "star", `★ ${status}`) : "");
  } else {
    button.replaceChildren(face ? makeFace(face) : "", name, " ", make("em", "", status), " ", about);
  }
}

/**
 * @param {HTMLElement} field
 * @param {MenuLine} line
 */
function drawField(field, { label, help, face, control }) {
  const [name, input, small] = findAll(field, "label, input, select, small");
  setText(name, label);
  if (needsDrawing(small, [help, face])) small.replaceChildren(...(face ? [makeFace(face)] : []), help);
  if (control.kind === "Text" && input instanceof HTMLInputElement && input.value !== control.text) input.value = control.text;
  if (control.kind === "Options" && input instanceof HTMLSelectElement) {
    if (needsDrawing(input, control.options)) input.replaceChildren(...control.options.map((option) => new Option(option)));
    input.selectedIndex = control.chosen;
  }
}

/**
 * @param {HTMLElement} step
 * @param {MenuLine} line
 * @param {Send} send
 */
function drawStep(step, line, send) {
  const [main, ...others] = step.querySelectorAll("button");
  drawButton(main, line);
  line.extras.forEach((extra, index) => {
    others[index].disabled = !extra;
    setAttribute(others[index], "aria-label", extra?.label ?? "");
    others[index].onclick = () => {
      if (extra) send(extra.action);
      // The focus follows a step that has moved, so that the same key moves it further.
      const moved = [step.previousElementSibling, step.nextElementSibling][index];
      const buttons = moved?.querySelectorAll("button");
      (buttons?.[index + 1].disabled ? buttons[0] : buttons?.[index + 1])?.focus();
    };
  });
}
