// The class table: taking hand-ins in, keeping them on this device, and drawing one task's table.

/** @import { PupilRow, Table } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { classTable, say } from "page/app.js";
import { confirmRemoval } from "page/dialogs.js";
import { byId, make, needsDrawing, setAttribute, setShown, setText } from "page/dom.js";
import { chooseFiles, saveFile, textOf } from "page/files.js";
import { showFailure } from "page/notice.js";
import { readStored, writeStored } from "page/storage.js";

const KEY = "nim-game/class";
const MOST_FILE_BYTES = 20_000_000;

/** The stored text that this tab last read or wrote, once it has looked. @type {string | null | undefined} */
let known;
/** Why that text cannot be read. Nothing is written over it. @type {string | undefined} */
let unreadable;
/** This count changes with the class, whose table takes too long to make at every draw. */
let changeCount = 0;
/** @type {Send} */
let send;

/** Takes in what another tab has stored. Each hand-in that a teacher opens has a tab of its own. */
function catchUp() {
  const stored = readStored(KEY);
  if (stored === known) return;
  known = stored;
  unreadable = classTable.read(stored);
  changeCount++;
}

/** @param {() => string | void} alter Changes the class, and may return sentences that say how. */
function change(alter) {
  catchUp();
  const sentences = [alter()];
  const json = classTable.json();
  if (unreadable) sentences.push(say("class-unreadable", { cause: unreadable }));
  else if (writeStored(KEY, json)) known = json;
  else sentences.push(say("class-not-kept"));
  changeCount++;
  setText(byId("class-report"), sentences.filter(Boolean).join("\n"));
  drawClass();
}

/** @param {string} text Any text with hand-ins in it. */
export function addHandIns(text) {
  change(() => classTable.add(text));
}

/** @param {File[]} files */
async function addFiles(files) {
  const fitting = files.filter(({ size }) => size <= MOST_FILE_BYTES);
  const texts = await Promise.all(fitting.map((file) => textOf(file, MOST_FILE_BYTES)));
  const refusals = files.filter((file) => !fitting.includes(file)).map(({ name }) => say("file-too-large", { name, most: MOST_FILE_BYTES }));
  change(() => [classTable.add(texts.join(",")), ...refusals].join("\n"));
}

export function drawClass() {
  catchUp();
  if (unreadable && !byId("class-report").textContent) setText(byId("class-report"), say("class-unreadable", { cause: unreadable }));
  if (!needsDrawing(byId("class-screen"), [changeCount, document.documentElement.lang])) return;
  const table = classTable.table();
  setShown(byId("class-results"), table.rows.length > 0);
  setShown(byId("class-empty"), table.rows.length === 0);
  const tasks = byId("class-tasks", HTMLSelectElement);
  tasks.replaceChildren(...table.tasks.map(([link, label]) => new Option(label, link)));
  tasks.selectedIndex = table.shown;
  const { mistake } = table;
  setShown(byId("class-mistake"), mistake !== null);
  setText(byId("class-mistake-text"), mistake?.[0] ?? "");
  byId("class-play").onclick = () => mistake && send({ Open: mistake[1] });
  drawRows(table);
}

/** @param {Table} table */
function drawRows({ steps, rows }) {
  /** @type {(scope: string, ...children: (Node | string)[]) => HTMLElement} */
  const heading = (scope, ...children) => Object.assign(make("th", "", ...children), { scope });
  const words = ["class-name", "remove"].map((id) => say(id));
  const top = make("tr", "", ...[words[0], ...steps, make("span", "unseen", words[1])].map((label) => heading("col", label)));
  const lines = rows.map((row) => make("tr", "", heading("row", make("bdi", "", row.name), " ", make("small", "", row.note)), ...makeCells(row)));
  byId("class-table").replaceChildren(make("thead", "", top), make("tbody", "", ...lines));
}

/**
 * @param {PupilRow} row
 * @returns {HTMLElement[]}
 */
function makeCells({ pupil, name, code, cells }) {
  const steps = cells.map(({ standing, detail, tone }, step) => {
    if (detail === null) return make("td", tone.toLowerCase(), standing);
    const button = make("button", "", make("strong", "", standing), " ", make("small", "", detail));
    button.onclick = () => send({ Open: { Work: { code, step, mistake: null } } });
    return make("td", tone.toLowerCase(), button);
  });
  const remove = make("button", "remove", "×");
  setAttribute(remove, "aria-label", say("class-remove-pupil", { name }));
  remove.onclick = () => confirmRemoval(say("class-really-remove-pupil", { name }), () => change(() => classTable.remove(pupil)));
  return [...steps, make("td", "", remove)];
}

/** @param {Send} sendAction */
export function watchClass(sendAction) {
  send = sendAction;
  const isShown = () => !byId("class-screen").hidden;
  const box = byId("class-paste", HTMLTextAreaElement);
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const takeIn = (event, data) => {
    if (!isShown() || !data) return;
    event.preventDefault();
    // A spreadsheet copies a picture of its cells beside their text.
    const text = data.getData("text/plain");
    if (data.files.length > 0 && !text.includes("handin")) addFiles([...data.files]).catch(showFailure);
    else addHandIns(text);
  };
  addEventListener("paste", (event) => takeIn(event, event.clipboardData));
  addEventListener("drop", (event) => takeIn(event, event.dataTransfer));
  addEventListener("dragover", (event) => isShown() && event.preventDefault());
  // A phone's keyboard may put the clipboard in as if it were typed.
  box.oninput = () => {
    if (!box.value.includes("handin=1.")) return;
    addHandIns(box.value);
    box.value = "";
  };
  byId("class-files").onclick = () => chooseFiles({ accept: "", multiple: true }, addFiles);
  byId("class-tasks").oninput = () => change(() => classTable.show(byId("class-tasks", HTMLSelectElement).value));
  byId("class-csv").onclick = () => saveFile("nim-class.csv", classTable.csv(), "text/csv");
  byId("class-print").onclick = () => print();
  byId("class-remove").onclick = () => confirmRemoval(say("class-really-remove-table"), () => change(() => classTable.remove(undefined)));
  addEventListener("storage", ({ key }) => key === KEY && isShown() && drawClass());
}
