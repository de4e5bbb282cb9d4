// Draws one task's table, with the class's commonest mistake above it.

/** @import { PupilRow, Table } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { say } from "page/app.js";
import { byId, isolated, make, setAttribute, setShown, setText, setVariables } from "page/dom.js";

/** @typedef {(question: string, pupil: string) => void} Remove */

/** Safari forgets what a part of a table is once the styles lay it out otherwise. */
const ROLES = { thead: "rowgroup", tbody: "rowgroup", tr: "row", td: "cell" };

/**
 * @param {Table} table
 * @param {Send} send
 * @param {Remove} remove
 */
export function drawClassTable({ tasks, shown, steps, rows, mistake }, send, remove) {
  setShown(byId("class-results"), rows.length > 0);
  setShown(byId("class-empty"), rows.length === 0);
  const choice = byId("class-tasks", HTMLSelectElement);
  choice.replaceChildren(...tasks.map(([link, label]) => new Option(label, link)));
  choice.selectedIndex = shown;

  setShown(byId("class-mistake"), mistake !== null);
  setText(byId("class-mistake-text"), mistake?.[0] ?? "");
  byId("class-play").onclick = () => mistake && send({ Open: mistake[1] });

  const labels = [say("class-name"), ...steps, make("span", "unseen", say("remove"))];
  const head = makePart("thead", "", makePart("tr", "", ...labels.map((label) => makeHeading("columnheader", label))));
  setVariables(byId("class-table"), { steps: steps.length });
  byId("class-table").replaceChildren(head, makePart("tbody", "", ...rows.map((row) => makeRow(row, send, remove))));
}

/** @type {(tag: keyof typeof ROLES, className: string, ...children: (Node | string)[]) => HTMLElement} */
const makePart = (tag, className, ...children) => Object.assign(make(tag, className, ...children), { role: ROLES[tag] });

/** @type {(role: "rowheader" | "columnheader", ...children: (Node | string)[]) => HTMLElement} */
const makeHeading = (role, ...children) => Object.assign(make("th", "", ...children), { role });

/**
 * @param {PupilRow} row
 * @param {Send} send
 * @param {Remove} remove
 * @returns {HTMLElement}
 */
function makeRow({ pupil, name, note, code, cells }, send, remove) {
  const steps = cells.map(({ standing, detail, tone }, step) => {
    if (detail === null) return makePart("td", `unopened ${tone.toLowerCase()}`, standing);
    const button = make("button", "", make("strong", "", standing), " ", make("small", "", detail));
    button.onclick = () => {
      document.querySelector(".last-opened")?.classList.remove("last-opened");
      button.classList.add("last-opened");
      send({ Open: { Work: { code, step, mistake: null } } });
    };
    return makePart("td", tone.toLowerCase(), button);
  });
  const cross = make("button", "remove", "×");
  setAttribute(cross, "aria-label", say("class-remove-pupil", { name: isolated(name) }));
  cross.onclick = () => remove(say("class-really-remove-pupil", { name: isolated(name) }), pupil);
  return makePart("tr", "", makeHeading("rowheader", make("bdi", "", name), " ", make("small", "", note)), ...steps, makePart("td", "", cross));
}
