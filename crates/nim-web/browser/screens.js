// Every kind of screen and dialog, and the way to each.

import { closeDialogs, doing, follow, press, push } from "./helpers.js";
import { handInsOf, paste, taskOf } from "./pupils.js";

export const LARGEST_BOARD = `#board=${Array(50).fill(200)}`;
export const FIVE_STEPS = [
  "board=7&max-take=2&opponent=easy",
  "game=queen&board=6,4&opponent=medium",
  "explore&board=12&max-take=2",
  "lesson=2",
  "board=3,5,7&opponent=expert&first=choose",
];
/** No word that is typed here has a plain vowel, so the pseudo-language does not take it for the page's. */
const TASK = taskOf("Clâss 7B", ...FIVE_STEPS);
const NAMES = ["Zöë", "Zöë", "علي", "Bártölömëö Fïtzgërâld-Mëndëlssöhn"];

/** Opens the form of settings from the menu, and types a board. */
export async function typeOwnBoard(page, board) {
  await push(page, doing("Custom"));
  await page.selectOption("#field-Board", { index: (await page.locator("#field-Board option").count()) - 1 });
  await page.fill("#text-Board", board);
}

const keys = (keys) => (page) => press(page, keys);
const buttons = (...selectors) => (page) => push(page, ...selectors);
const typing = (selector, text) => (page) => page.fill(selector, text);

let handIns;
async function pastingClass(page) {
  handIns ??= await handInsOf(page, TASK, NAMES);
  await paste(page, `${handIns} handin=1.cut`);
}

/** Each is a link, and what is done from there. */
export const SCREENS = {
  first: ["#board=7&max-take=2&opponent=easy&seed=1"],
  coach: ["#board=3,5,7,9&opponent=medium&seed=7", keys("c ArrowDown 2")],
  classic: ["#board=1,3,5,7&misere&seed=1", keys("c End")],
  table: ["#board=3,5,7,15&opponent=hard&seed=7", keys("c c")],
  coins: ["#board=21&max-take=3&misere", keys("c 2")],
  marbles: ["#board=37&max-take=half&misere&opponent=human&names=Zöë,Bö&moves=1:6", keys("9")],
  long: ["#board=200,3,47,120&seed=1", keys("1 7")],
  eight: ["#board=1,2,3,4,5,6,7,8&opponent=expert&seed=1&moves=1:1"],
  many: [`#board=${Array.from({ length: 50 }, (_, index) => 1 + ((index * 7) % 13))}&seed=1`, keys("c c PageDown PageDown 1")],
  choose: ["#board=2,4,7&opponent=expert&first=choose"],
  friend: ["#board=3,4,6&opponent=friend", keys("1 Enter")],
  won: ["#board=0,2&opponent=medium", keys("2 Enter")],
  lost: ["#board=4&max-take=2&opponent=expert", keys("2 Enter Enter")],
  review: ["#board=1,2,5&opponent=expert&moves=3:4,2:2,1:1,3:1"],
  mistake: ["#lesson=5", keys("1 Enter")],
  puzzles: ["#puzzles", keys("h")],
  daily: ["#daily=2026-12-26"],
  rook: ["#game=rook&board=5,7&opponent=human", keys("ArrowLeft")],
  queen: ["#game=wythoff&board=9,7&misere&opponent=human", keys("h")],
  chomp: ["#game=chomp&board=6,6,6,4&opponent=human", keys("ArrowDown ArrowRight")],
  kayles: ["#game=kayles&board=12&opponent=human", keys("ArrowRight ArrowRight Enter c")],
  fibonacci: ["#game=fibonacci-nim&board=20&opponent=human", keys("2")],
  strip: ["#explore&board=20&max-take=3", keys("ArrowRight Enter")],
  map: ["#explore&game=wythoff&board=9,9", keys("ArrowRight Enter")],
  mapTest: ["#explore&board=5,5", keys("ArrowRight Enter c")],
  menu: ["#menu"],
  refusal: ["#lesson=8"],
  custom: ["#menu", (page) => typeOwnBoard(page, "4,5")],
  task: [TASK],
  taskStep: [TASK, buttons("#lead button"), keys("1 Enter Enter")],
  teachers: ["#menu", buttons(doing("Teachers"))],
  draft: ["#menu", buttons(doing("Teachers"), doing(`"Draft":1`))],
  picking: ["#menu", buttons(doing("Teachers"), doing(`"Draft":0`), doing("AddStep"), ".card")],
  ownDraft: ["#daily=2026-12-26", buttons("#to-share", "#share-step")],
  class: ["#class", pastingClass],
  work: ["#class", pastingClass, buttons("#class-table td button")],
  workMarks: ["#class", pastingClass, buttons("#class-table td:nth-of-type(3) button")],
  commonestMistake: ["#class", pastingClass, buttons("#class-play")],
  share: ["#board=5,6&opponent=human&names=Zöë,Bö&moves=1:2", buttons("#to-share")],
  handIn: [TASK, typing("#text-UserName", "Zöë"), buttons("#submit button")],
  qr: ["#lesson=1", buttons("#to-share", "#share-qr")],
  keys: ["#board=3,4", keys("?")],
  lessons: ["#lesson=3", (page) => page.locator("#to-lessons").dispatchEvent("click")],
  print: ["#explore&board=20&max-take=3", buttons(doing("print"))],
  players: ["#menu", buttons("#to-players", "#player-add")],
  confirm: ["#menu", buttons("#to-players", "#player-list .remove")],
};

export async function show(page, name) {
  const [fragment, ...steps] = SCREENS[name];
  await closeDialogs(page);
  await follow(page, fragment);
  for (const step of steps) await step(page);
}
