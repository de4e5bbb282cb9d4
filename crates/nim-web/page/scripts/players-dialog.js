// "Who is playing?": switching, adding and removing players, and taking progress to another device.

/** @import { Player } from "page/players.js" */
import * as app from "page/app.js";
import { say } from "page/app.js";
import { confirmRemoval, openDialog } from "page/dialogs.js";
import { byId, isolated, make, needsDrawing, setAttribute, setText } from "page/dom.js";
import { chooseFiles, saveFile, textOf } from "page/files.js";
import { addPlayer, allPlayers, makeCurrent, playerId, removePlayer, renamePlayer } from "page/players.js";
import { store } from "page/progress.js";
import { askToKeepStorage } from "page/storage.js";

const MOST_FILE_BYTES = 4_000_000;

const nameBox = byId("player-name", HTMLInputElement);
const status = byId("players-status");

/** Makes this tab another player's, or without an id the current player's. @type {(id: number | undefined) => void} */
let switchTo;

/** @type {(player: Player) => string} */
const nameOf = ({ id, name }) => (name ? isolated(name) : say("name-player", { number: id }));

export function drawPlayers() {
  const players = allPlayers();
  if (!needsDrawing(byId("player-list"), [players, playerId, document.documentElement.lang])) return;
  const own = players.find(({ id }) => id === playerId);
  const playing = own && (own.name || players.length > 1) ? [say("playing-as", { name: nameOf(own) })] : [];
  setText(byId("to-players"), [...playing, say("who-is-playing")].join(" · "));
  byId("player-list").replaceChildren(...players.map(makeRow));
}

/**
 * @param {Player} player
 * @returns {HTMLElement}
 */
function makeRow(player) {
  const name = nameOf(player);
  const choose = make("button", "player", name);
  setAttribute(choose, "aria-current", player.id === playerId);
  choose.onclick = () => {
    // A full storage keeps nobody from their own progress.
    makeCurrent(player.id);
    switchTo(player.id);
  };
  const removal = make("button", "remove", say("remove"));
  setAttribute(removal, "aria-label", say("remove-player", { name }));
  removal.onclick = () => confirmRemoval(say("really-remove-player", { name }), () => remove(player));
  return make("li", "", choose, removal);
}

/**
 * @param {boolean} isKept Whether a change to the list was stored.
 * @returns {boolean} The same.
 */
function report(isKept) {
  setText(status, isKept ? "" : say("players-not-kept"));
  if (isKept) askToKeepStorage();
  drawPlayers();
  return isKept;
}

/** @param {Player} player */
function remove({ id }) {
  if (report(removePlayer(id)) && id === playerId) switchTo(undefined);
  else byId("player-list").querySelector("button")?.focus();
}

/**
 * @param {(name: string) => boolean} keep Stores a change with the name in the box.
 * @returns {boolean} Whether there was a name, and the change is stored.
 */
function keepTypedName(keep) {
  const name = nameBox.value.trim();
  if (!name) {
    setText(status, say("player-needs-name"));
    nameBox.focus();
    return false;
  }
  const isKept = report(keep(name));
  if (isKept) nameBox.value = "";
  return isKept;
}

/** @param {File} file */
async function loadProgress(file) {
  const { unreadable } = app.merge(await textOf(file, MOST_FILE_BYTES));
  store();
  setText(status, unreadable ? say("progress-not-loaded", { cause: unreadable.cause }) : say("progress-loaded"));
}

/**
 * @param {typeof switchTo} switchPlayer
 * @param {() => void} onLoaded Called when a file has added to the progress.
 */
export function watchPlayers(switchPlayer, onLoaded) {
  switchTo = switchPlayer;
  byId("to-players").onclick = () => {
    setText(status, "");
    openDialog("players");
  };
  byId("player-add").onclick = () => keepTypedName(addPlayer) && switchTo(undefined);
  byId("player-rename").onclick = () => keepTypedName(renamePlayer);
  nameBox.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // The key would go on to press the button that gets the focus back.
    event.preventDefault();
    byId("player-add").click();
  };
  byId("progress-save").onclick = () => saveFile("nim-progress.json", app.progress(), "application/json");
  byId("progress-load").onclick = () => chooseFiles("json", ([file]) => loadProgress(file).then(onLoaded));
}
