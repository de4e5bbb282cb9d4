// Draws one task's table, with the class's commonest mistake above it.

/** @import { PupilRow, Table } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { say } from "page/app.js";
import { byId, isolated, make, setAttribute, setShown, setText } from "page/dom.js";

/** @typedef {(question: string, pupil: string) => void} Remove */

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
  const head = make("thead", "", make("tr", "", ...labels.map((label) => makeHeading("col", label))));
  byId("class-table").replaceChildren(head, make("tbody", "", ...rows.map((row) => makeRow(row, send, remove))));
}

/** @type {(scope: "row" | "col", ...children: (Node | string)[]) => HTMLElement} */
const makeHeading = (scope, ...children) => Object.assign(make("th", "", ...children), { scope });

/**
 * @param {PupilRow} row
 * @param {Send} send
 * @param {Remove} remove
 * @returns {HTMLElement}
 */
function makeRow({ pupil, name, note, code, cells }, send, remove) {
  const steps = cells.map(({ standing, detail, tone }, step) => {
    if (detail === null) return make("td", `unopened ${tone.toLowerCase()}`, standing);
    const button = make("button", "", make("strong", "", standing), " ", make("small", "", detail));
    button.onclick = () => {
      document.querySelector(".last-opened")?.classList.remove("last-opened");
      button.classList.add("last-opened");
      send({ Open: { Work: { code, step, mistake: null } } });
    };
    return make("td", tone.toLowerCase(), button);
  });
  const cross = make("button", "remove", "×");
  setAttribute(cross, "aria-label", say("class-remove-pupil", { name: isolated(name) }));
  cross.onclick = () => remove(say("class-really-remove-pupil", { name: isolated(name) }), pupil);
  return make("tr", "", makeHeading("row", make("bdi", "", name), " ", make("small", "", note)), ...steps, make("td", "", cross));
}
