// The page where it is put: on a site that installs, and inside a course page's frame.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { extname } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { PAGE, ROOT, button, isDrawn, launch, newProfile, open, press, push, rows, running, scratchFolder, sees, serve, spot } from "./helpers.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png", ".webmanifest": "application/manifest+json" };

const browser = await launch();
after(() => browser.close());

/** The site's files by name. NIM_SITE names a folder that is built already. */
function siteFiles(t) {
  const folder = process.env.NIM_SITE ?? scratchFolder(t);
  if (!process.env.NIM_SITE) execFileSync("cargo", ["run", "--quiet", "-p", "nim-web", "--", "--site", folder], { cwd: ROOT });
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]));
}

test("the page is at most 300 KB gzipped", () => {
  assert.ok(gzipSync(readFileSync(PAGE)).length <= 300_000);
});

test("the site can be installed, opens offline, and takes up a new version with its progress", async (t) => {
  const files = siteFiles(t);
  let host = "up";
  const origin = await serve(t, (request, response) => {
    const name = /^\/class\/([^?]*)/.exec(request.url)?.[1] || "index.html";
    if (host === "down") request.socket.destroy();
    else if (host === "failing") response.writeHead(503).end();
    else if (host === "up") response.writeHead(200, { "content-type": TYPES[extname(name)], "cache-control": "max-age=600" }).end(files[name]);
  });
  const page = await (await newProfile(t, browser)).newPage();
  await page.goto(`${origin}/class/#board=4,6&opponent=human`);
  await isDrawn(page);
  await press(page, "3 Enter");
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    assert.equal(await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src), sizes);
  }

  host = "down";
  await page.reload();
  await isDrawn(page);

  files["index.html"] = `${files["index.html"]}`.replace("<body>", "<body data-version=next>");
  for (host of ["up", "down", "failing", "silent"]) {
    await page.goto(`${origin}/class/?from=${host}#menu`);
    await push(page, /^Continue/);
    assert.deepEqual([await page.getAttribute("body", "data-version"), await rows(page)], ["next", [1, 6]]);
  }
});

for (const sandbox of ["", 'sandbox="allow-scripts"', 'sandbox="allow-scripts allow-same-origin"']) {
  test(`in a frame ${sandbox} the page leaves its host alone, and its buttons work`, async (t) => {
    const course = `<input autofocus><div style="height: 2000px"></div><iframe ${sandbox} width="700" height="500" src="/nim.html?token=secret#board=3,4&opponent=human"></iframe>`;
    const origin = await serve(t, (request, response) => {
      response.writeHead(200, { "content-type": "text/html" }).end(request.url === "/" ? course : readFileSync(PAGE));
    });
    const host = await (await newProfile(t, browser)).newPage();
    await host.goto(origin);
    const page = host.frames()[1];
    await isDrawn(page);
    const hostState = () => host.evaluate(() => [scrollY, document.activeElement.tagName, history.length]);
    assert.deepEqual(await hostState(), [0, "INPUT", 2]);
    if (sandbox === 'sandbox="allow-scripts"') await sees(page, "Nothing will be kept", "#notice");

    await host.locator("iframe").scrollIntoViewIfNeeded();
    const [scrolled] = await hostState();
    await spot(page, 2, 3).click();
    assert.deepEqual(await rows(page), [3, 1]);
    await button(page, "Share").click();
    assert.doesNotMatch(await page.inputValue("#share-text"), /secret/);
    await button(page, "Close").click();
    await button(page, "Menu").click();
    assert.deepEqual(await hostState(), [scrolled, "IFRAME", 2]);
    await push(page, /^Custom/);
    await page.getByLabel("Board", { exact: true }).fill("5,6");
    await button(page, "Start this game").click();
    assert.deepEqual(await rows(page), [5, 6]);
  });
}

test("in a browser that is too old, or without scripts, the page says so", async (t) => {
  for (const lack of ["window.WebAssembly", "HTMLScriptElement.supports"]) {
    await sees(await open(t, browser, "", undefined, running(`delete ${lack}`)), "needs WebAssembly", "[role=alert]");
  }
  const bare = await open(t, browser, "", { javaScriptEnabled: false });
  assert.ok(await bare.locator("noscript p").isVisible());
});
