// The class's screen: taking hand-ins in, and keeping them on this device.

/** @import { Send } from "page/app.js" */
import { classTable, say } from "page/app.js";
import { drawClassTable } from "page/class-table.js";
import { confirmRemoval } from "page/dialogs.js";
import { byId, needsDrawing, setText } from "page/dom.js";
import { chooseFiles, saveFile, textOf } from "page/files.js";
import { showFailure } from "page/notice.js";
import { askToKeepStorage, readStored, writeStored } from "page/storage.js";

const KEY = "nim-game/class";
const MOST_FILE_BYTES = 20_000_000;
/** Text in the box is read after this long without more, since a scanner types it letter by letter. */
const TYPING_PAUSE_MS = 300;

const screen = byId("class-screen");
const report = byId("class-report");

/** The stored text that this tab last read or wrote, once it has looked. @type {string | null | undefined} */
let known;
/** Why that text cannot be read. Nothing is written over it. @type {string | undefined} */
let unreadable;
/** This count changes with the class, whose table takes too long to make at every draw. */
let changeCount = 0;
/** @type {Send} */
let send;

export function drawClass() {
  catchUp();
  if (unreadable && !report.textContent) setText(report, say("class-unreadable", { cause: unreadable }));
  if (needsDrawing(screen, [changeCount, document.documentElement.lang])) drawClassTable(classTable.table(), send, remove);
}

/** @param {string} text Any text with hand-ins in it. */
export function addHandIns(text) {
  change(() => classTable.add(text));
}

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
  askToKeepStorage();
  changeCount++;
  setText(report, sentences.filter(Boolean).join("\n"));
  drawClass();
}

/**
 * @param {string} question
 * @param {string} [pupil] Without one, the whole table on show goes.
 */
function remove(question, pupil) {
  // Another tab may show another task, or remove this one, while the question is open.
  const task = byId("class-tasks", HTMLSelectElement).value;
  confirmRemoval(question, () => {
    change(() => {
      classTable.show(task);
      if (classTable.table().tasks.some(([link]) => link === task)) classTable.remove(pupil);
    });
    byId(byId("class-results").hidden ? "class-files" : "class-scroller").focus({ preventScroll: true });
  });
}

/** @param {File[]} files */
async function addFiles(files) {
  const fitting = files.filter(({ size }) => size <= MOST_FILE_BYTES);
  const tooLarge = files.filter(({ size }) => size > MOST_FILE_BYTES);
  const texts = await Promise.all(fitting.map((file) => textOf(file, MOST_FILE_BYTES)));
  const refusals = tooLarge.map(({ name }) => say("file-too-large", { name, most: MOST_FILE_BYTES }));
  change(() => [classTable.add(texts.join(",")), ...refusals].join("\n"));
}

/**
 * A chat or a spreadsheet may show a link by its start or by a name, and copy it whole only as markup.
 * @param {DataTransfer} data
 * @returns {string}
 */
function textWithWholeLinks(data) {
  const { body } = new DOMParser().parseFromString(data.getData("text/html"), "text/html");
  const links = body.querySelectorAll("a[href*=handin]");
  for (const link of links) link.replaceWith(link.getAttribute("href") ?? "");
  return links.length > 0 ? (body.textContent ?? "") : data.getData("text/plain");
}

/**
 * @param {Event} event A paste or a drop.
 * @param {DataTransfer | null} data
 */
function takeIn(event, data) {
  if (screen.hidden || !data) return;
  event.preventDefault();
  const text = textWithWholeLinks(data);
  // A spreadsheet copies a picture of its cells beside their text.
  if (data.files.length > 0 && !text.includes("handin")) addFiles([...data.files]).catch(showFailure);
  else addHandIns(text);
}

/** A phone's keyboard may put the clipboard in as if it were typed. */
function watchBox() {
  const box = byId("class-paste", HTMLTextAreaElement);
  let timer = 0;
  const read = () => {
    addHandIns(box.value);
    box.value = "";
  };
  box.oninput = () => {
    clearTimeout(timer);
    if (box.value.includes("handin")) timer = setTimeout(read, TYPING_PAUSE_MS);
  };
}

/** @param {Send} sendAction */
export function watchClass(sendAction) {
  send = sendAction;
  addEventListener("paste", (event) => takeIn(event, event.clipboardData));
  addEventListener("drop", (event) => takeIn(event, event.dataTransfer));
  addEventListener("dragover", (event) => screen.hidden || event.preventDefault());
  watchBox();
  const tasks = byId("class-tasks", HTMLSelectElement);
  tasks.oninput = () => change(() => classTable.show(tasks.value));
  byId("class-files").onclick = () => chooseFiles("any", addFiles);
  byId("class-csv").onclick = () => saveFile("nim-class.csv", classTable.csv(), "text/csv");
  byId("class-print").onclick = () => print();
  byId("class-remove").onclick = () => remove(say("class-really-remove-table"));
}
