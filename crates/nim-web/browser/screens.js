// Every kind of screen, as a link and the keys that lead on from it.

export const LARGEST_BOARD = `#board=${Array(50).fill(200)}`;

export const SCREENS = {
  first: ["#board=random&opponent=medium&seed=1", ""],
  coach: ["#board=3,5,7,9&opponent=medium&seed=7", "c ArrowDown 2"],
  classic: ["#board=1,3,5,7&misere&seed=1", "c End"],
  table: ["#board=3,5,7,15&opponent=hard&seed=7", "c c"],
  coins: ["#board=21&max-take=3&misere", "c 2"],
  marbles: ["#board=37&max-take=half&misere&opponent=human&names=Ada,Bo&moves=1:6", "9"],
  long: ["#board=200,3,47,120&seed=1", "1 7"],
  eight: ["#board=1,2,3,4,5,6,7,8&opponent=expert&seed=1&moves=1:1", ""],
  many: [`#board=${Array.from({ length: 50 }, (_, index) => 1 + ((index * 7) % 13))}&seed=1`, "c c PageDown PageDown 1"],
  choose: ["#board=2,4,7&opponent=expert&first=choose", ""],
  friend: ["#board=3,4,6&opponent=friend", "1 Enter"],
  won: ["#board=0,2&opponent=medium", "2 Enter"],
  review: ["#board=1,2,5&opponent=expert&moves=3:4,2:2,1:1,3:1", ""],
  mistake: ["#lesson=5", "1 Enter"],
  puzzles: ["#puzzles", "h"],
  daily: ["#daily=2026-12-26", ""],
  rook: ["#game=rook&board=5,7&opponent=human", "ArrowLeft"],
  queen: ["#game=wythoff&board=9,7&misere&opponent=human", "h"],
  chomp: ["#game=chomp&board=6,6,6,4&opponent=human", "ArrowDown ArrowRight"],
  kayles: ["#game=kayles&board=12&opponent=human", "ArrowRight ArrowRight Enter c"],
  fibonacci: ["#game=fibonacci-nim&board=20&opponent=human", "2"],
  strip: ["#explore&board=20&max-take=3", "ArrowRight Enter"],
  map: ["#explore&game=wythoff&board=9,9", "ArrowRight Enter"],
  menu: ["#menu", ""],
  refusal: ["#board=3,x", ""],
};
