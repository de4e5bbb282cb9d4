// Saves a file that the player asks for, and reads the ones that they choose.

import { say } from "page/app.js";
import { IS_FRAMED, byId, make, setText } from "page/dom.js";
import { showFailure, showNotice } from "page/notice.js";

const KINDS = {
  json: { accept: ".json,application/json", multiple: false },
  any: { accept: "", multiple: true },
};

/**
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function saveFile(name, text, type) {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // A sandbox drops a download without telling the page.
  if (!IS_FRAMED) return;
  const status = document.querySelector("dialog[open] [role=status]");
  if (status) setText(status, say("download-in-frame"));
  else showNotice(say("download-in-frame"));
}

/**
 * @param {File} file
 * @param {number} mostBytes The rest of a longer file is not read.
 * @returns {Promise<string>}
 */
export function textOf(file, mostBytes) {
  return new Promise((resolve, reject) => {
    // Unlike file.text(), a reader understands UTF-16 too.
    const reader = new FileReader();
    reader.onerror = () => reject(reader.error);
    reader.onload = () => resolve(`${reader.result}`);
    reader.readAsText(file.slice(0, mostBytes));
  });
}

/**
 * Asks the player for files.
 * @param {keyof typeof KINDS} kind
 * @param {(files: File[]) => Promise<void>} read
 */
export function chooseFiles(kind, read) {
  const input = Object.assign(byId("file", HTMLInputElement), KINDS[kind]);
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) read(files).catch(showFailure);
  };
  input.click();
}
