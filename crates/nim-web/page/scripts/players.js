// The stored list of a device's players. Each has their progress under a key of their own.

import { readStored, storedKeys, writeStored } from "page/storage.js";

/** @typedef {{ id: number, name: string }} Player */
/**
 * A new tab opens as the `current` player. The `last` id that was given is kept, so that none is given twice.
 * @typedef {{ version: 1, players: Player[], current: number, last: number }} Players
 */

const KEY = "nim-game/players";
const FIRST_PROGRESS_KEY = "nim-game/progress";

/** The player of this tab. Another tab may have another. */
export let playerId = 1;

/** @type {(id?: number) => string} */
export const progressKey = (id = playerId) => (id === 1 ? FIRST_PROGRESS_KEY : `${FIRST_PROGRESS_KEY}/${id}`);

/** @type {() => Player[]} */
export const allPlayers = () => read().players;

/** @type {(id?: number) => boolean} */
export const isPlayerListed = (id = playerId) => allPlayers().some((player) => player.id === id);

/** @param {number | undefined} wanted Without such a player, the device's current one becomes this tab's. */
export function choosePlayer(wanted) {
  const { players, current } = read();
  playerId = [wanted, current].find((id) => id !== undefined && isPlayerListed(id)) ?? players[0].id;
}

// Each of these returns whether its change is stored.

/** @type {(id: number) => boolean} */
export const makeCurrent = (id) => write({ ...read(), current: id });

/** The new player becomes the current one. @type {(name: string) => boolean} */
export const addPlayer = (name) => write(withNewPlayer(read(), name));

/** @type {(name: string) => boolean} */
export function renamePlayer(name) {
  const list = read();
  return write({ ...list, players: list.players.map((player) => (player.id === playerId ? { ...player, name } : player)) });
}

/** A device always has a player, so a new one follows the last. @type {(id: number) => boolean} */
export function removePlayer(id) {
  const list = read();
  list.players = list.players.filter((player) => player.id !== id);
  return write(list.players.length > 0 ? list : withNewPlayer(list, "")) && writeStored(progressKey(id), null);
}

/** @type {(list: Players, name: string) => Players} */
function withNewPlayer(list, name) {
  const id = list.last + 1;
  return { ...list, players: [...list.players, { id, name }], current: id, last: id };
}

/** @type {(list: Players) => boolean} */
const write = (list) => writeStored(KEY, JSON.stringify(list));

/** @returns {Players} Without a list that can be read, the players are those whose progress is there. */
function read() {
  const stored = parse(readStored(KEY));
  if (stored) return stored;
  const keys = storedKeys().filter((key) => key.startsWith(`${FIRST_PROGRESS_KEY}/`));
  const ids = [1, ...keys.map((key) => Number(key.split("/").at(-1))).filter(Number.isInteger)].sort((a, b) => a - b);
  return { version: 1, players: ids.map((id) => ({ id, name: "" })), current: 1, last: Math.max(...ids) };
}

/** @type {(json: string | null) => Players | null} */
function parse(json) {
  try {
    /** @type {Players} */
    const list = JSON.parse(json ?? "");
    const isSound = list.players.every(({ id, name }) => Number.isInteger(id) && id <= list.last && typeof name === "string");
    return isSound && list.players.length > 0 ? list : null;
  } catch {
    return null;
  }
}
