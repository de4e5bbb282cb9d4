// A made-up class, whose pupils do a task in the page's own game, with no screen.

/** Runs in the page. Each pupil plays well most of the time, and all differ. */
async function doTask({ task, names }) {
  const { Page } = await import("generated/nim_page.js");
  let state = 1;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;

  const chooseMove = (act, { offers, board }) => {
    if (below(4) > 0 && offers.some(({ action }) => action === "Hint")) return act("Hint", "Hint", "Hint");
    const cells = board.cells?.flatMap((line, row) => line.flatMap((cell, index) => (cell.is_open ? { row: row + 1, place: index + 1 } : [])));
    if (cells) act({ Choose: { Tap: cells[below(cells.length)] } });
    else act({ Choose: { Down: below(3) } }, ...Array(1 + below(3)).fill({ Choose: "More" }));
  };

  const doStep = (act, frame) => {
    for (let turn = 0, scene; turn < 30 && (scene = frame().scene) && !scene.is_over; turn++) {
      const { offers, board, choosing } = scene;
      if (board.style === "map") {
        for (let mark = 0; mark < 4; mark++) act({ Choose: { Tap: { row: 1 + below(board.cells.length), place: 1 + below(board.cells[0].length) } } });
        return;
      }
      if (choosing) chooseMove(act, scene);
      act(choosing ? "Take" : offers[offers[0].action === "GoFirst" ? below(2) : 0].action, "EndPause");
    }
  };

  return names.map((name, seed) => {
    const page = new Page(seed, "2026-12-25", null, "en");
    const act = (...actions) => actions.forEach((action) => page.act(JSON.stringify(action)));
    const frame = () => JSON.parse(page.frame());
    page.open_address(task, "", seed, "null");
    const { place, menu } = frame();
    for (const { control } of menu.lines.filter(({ group }) => group === "steps")) {
      act(control.action);
      doStep(act, frame);
    }
    act({ Open: place }, { SetText: ["UserName", name] }, "Share");
    const [{ link }] = JSON.parse(page.shares(true));
    page.free();
    return `https://example.org/nim/#${link}`;
  });
}

/** The fragment of a task with these steps. */
export function taskOf(title, ...steps) {
  return `#${new URLSearchParams([["task", title], ...steps.map((step) => ["step", step])])}`;
}

/** The links that the pupils of these `names` hand in. */
export function handInsOf(page, task, names) {
  return page.evaluate(doTask, { task: task.slice(1), names });
}

/** Pastes or drops data, which has a text for each media type, or else is a list of files' texts. */
export function transfer(page, type, data) {
  return page.evaluate(([type, data]) => {
    const carried = new DataTransfer();
    if (Array.isArray(data)) for (const text of data) carried.items.add(new File([text], "hand-in.txt"));
    else for (const [format, text] of Object.entries(data)) carried.setData(format, text);
    const event = type === "paste" ? new ClipboardEvent(type, { clipboardData: carried }) : new DragEvent(type, { dataTransfer: carried });
    dispatchEvent(event);
  }, [type, data]);
}

export const paste = (page, text) => transfer(page, "paste", { "text/plain": text });
