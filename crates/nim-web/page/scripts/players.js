// The players of one device. Each has their progress under a key of their own, and the first keeps
// the key that a device with one player has always had.

import * as app from "page/app.js";
import { say } from "page/app.js";
import { closeDialog, confirmRemoval, openDialog } from "page/dialogs.js";
import { byId, make, setAttribute, setText } from "page/dom.js";
import { chooseFiles, saveFile, textOf } from "page/files.js";
import { PROGRESS_KEY, readStored, store, useKey, writeStored } from "page/storage.js";

/** @typedef {{ id: number, name: string }} Player */
/** The number of the player who was added last is kept, so that no key is used twice. */
/** @typedef {{ version: 1, players: Player[], current: number, last: number }} Players */

const KEY = "nim-game/players";
const MOST_FILE_BYTES = 4_000_000;

/** The player of this tab. Another tab may have another. */
let ownId = 1;
/** Called once this tab has another player. */
let onSwitch = () => {};

/** @returns {Players} */
function read() {
  try {
    const stored = JSON.parse(readStored(KEY) ?? "");
    if (stored.players.every((/** @type {Player} */ { id, name }) => Number.isInteger(id) && typeof name === "string") && stored.players[0]) return stored;
  } catch {
    // Without a list that can be read, the players are those whose progress is there.
  }
  const ids = [1, ...storedKeys().flatMap((key) => (key.startsWith(`${PROGRESS_KEY}/`) && Number(key.split("/")[2])) || [])];
  return { version: 1, players: ids.map((id) => ({ id, name: "" })), current: 1, last: Math.max(...ids) };
}

/** @returns {string[]} */
function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** @type {(id: number) => string} */
const keyOf = (id) => (id === 1 ? PROGRESS_KEY : `${PROGRESS_KEY}/${id}`);

/** @type {(player: Player) => string} */
const nameOf = ({ id, name }) => name || say("name-player", { number: id });

/**
 * @param {(list: Players) => void} alter
 * @returns {boolean} Whether the change is stored.
 */
function change(alter) {
  const list = read();
  alter(list);
  const isKept = writeStored(KEY, JSON.stringify(list));
  setText(byId("players-status"), isKept ? "" : say("players-not-kept"));
  drawPlayers();
  return isKept;
}

/** Makes the device's latest player this tab's. A tab that is reloaded keeps its own. */
export function choosePlayer() {
  const { players, current } = read();
  const wanted = [history.state?.player, current].find((id) => players.some((player) => player.id === id));
  ownId = wanted ?? players[0].id;
  useKey(keyOf(ownId));
}

export const playerId = () => ownId;

/** @param {number} id */
function switchTo(id) {
  ownId = id;
  useKey(keyOf(id));
  closeDialog();
  onSwitch();
}

/** @param {Player} player */
function remove(player) {
  const isKept = change((list) => {
    list.players = list.players.filter(({ id }) => id !== player.id);
    if (list.players.length === 0) list.players.push({ id: ++list.last, name: "" });
    if (list.current === player.id) list.current = list.players[0].id;
  });
  if (!isKept) return;
  writeStored(keyOf(player.id), null);
  if (player.id === ownId) switchTo(read().current);
}

export function drawPlayers() {
  const { players } = read();
  const own = players.find(({ id }) => id === ownId);
  const isAlone = players.length === 1 && !own?.name;
  setText(byId("to-players"), own && !isAlone ? `${say("playing-as", { name: nameOf(own) })} · ${say("who-is-playing")}` : say("who-is-playing"));
  const rows = players.map((player) => {
    const name = nameOf(player);
    const choose = make("button", "", make("bdi", "", name));
    setAttribute(choose, "aria-current", player === own);
    choose.onclick = () => {
      store();
      if (change((list) => (list.current = player.id))) switchTo(player.id);
    };
    const cross = make("button", "remove", "×");
    setAttribute(cross, "aria-label", say("remove-player", { name }));
    cross.onclick = () => confirmRemoval(say("really-remove-player", { name }), () => remove(player));
    return make("li", "", choose, cross);
  });
  byId("player-list").replaceChildren(...rows);
}

/** @param {(name: string) => void} use Called with the name in the box, unless that is blank. */
function withTypedName(use) {
  const box = byId("player-name", HTMLInputElement);
  const name = box.value.trim();
  box.value = "";
  if (name) return use(name);
  setText(byId("players-status"), say("player-needs-name"));
  box.focus();
}

/** @param {string} name */
function add(name) {
  store();
  if (change((list) => list.players.push({ id: (list.current = ++list.last), name }))) switchTo(read().current);
}

/** @param {File[]} files */
async function loadProgress([file]) {
  const { unreadable } = app.merge(await textOf(file, MOST_FILE_BYTES));
  store();
  setText(byId("players-status"), unreadable ? say("progress-not-loaded", { cause: unreadable.cause }) : say("progress-loaded"));
}

/** @param {{ switched: () => void, changed: () => void }} on */
export function watchPlayers(on) {
  onSwitch = on.switched;
  byId("to-players").onclick = () => {
    setText(byId("players-status"), "");
    drawPlayers();
    openDialog("players");
  };
  byId("player-add").onclick = () => withTypedName(add);
  byId("player-name").onkeydown = ({ key }) => void (key === "Enter" && withTypedName(add));
  byId("player-rename").onclick = () => withTypedName((name) => change(({ players }) => players.forEach((one) => one.id === ownId && (one.name = name))));
  byId("progress-save").onclick = () => saveFile("nim-progress.json", app.progress(), "application/json");
  byId("progress-load").onclick = () => chooseFiles({ accept: ".json,application/json", multiple: false }, (files) => loadProgress(files).then(on.changed));
  // A tab whose player has been removed must not write their progress back.
  addEventListener("storage", ({ key }) => {
    if (key !== KEY) return;
    const { players, current } = read();
    if (players.some(({ id }) => id === ownId)) drawPlayers();
    else switchTo(current);
  });
}
