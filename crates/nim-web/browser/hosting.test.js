// The page where it is put: on a site that installs, and inside a course page's frame.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { extname } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { PAGE, ROOT, doing, isDrawn, launch, newProfile, open, press, push, rows, running, scratchFolder, sees, serve, spot } from "./helpers.js";
import { typeOwnBoard } from "./screens.js";
import { words } from "./words.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png", ".webmanifest": "application/manifest+json" };

const browser = await launch();
after(() => browser.close());

/** The site's files by name. NIM_SITE names a folder that is built already. */
function siteFiles(t) {
  const folder = process.env.NIM_SITE ?? scratchFolder(t);
  if (!process.env.NIM_SITE) execFileSync("cargo", ["run", "--quiet", "-p", "nim-web", "--", "--site", folder], { cwd: ROOT });
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]));
}

test("the page is at most 450 KB gzipped", () => {
  assert.ok(gzipSync(readFileSync(PAGE)).length <= 450_000);
});

test("the game needs no vector instructions, which older phones lack", async (t) => {
  const page = await open(t, browser, "#menu");
  const module = await page.evaluate(async () => {
    const { unpack } = await import("generated/nim_unpack.js");
    const { textContent, dataset } = document.getElementById("packed-game");
    const packed = Uint8Array.from(atob(textContent), (letter) => letter.charCodeAt(0));
    return new TextDecoder().decode(unpack(packed, Number(dataset.length)));
  });
  // The linker lists each feature that any function uses.
  const features = module.slice(module.lastIndexOf("target_features"));
  assert.match(features, /sign-ext/);
  assert.doesNotMatch(features, /simd/);
});

test("the site can be installed, takes up a new version with its progress, and keeps it whatever the host then sends", async (t) => {
  const files = siteFiles(t);
  let host = "up";
  const origin = await serve(t, (request, response) => {
    const name = /^\/class\/([^?]*)/.exec(request.url)?.[1] || "index.html";
    const headers = { "content-type": TYPES[extname(name)], "cache-control": "max-age=600" };
    if (host === "down") request.socket.destroy();
    else if (host === "failing") response.writeHead(503).end();
    else if (host === "filtered") response.writeHead(200, { "content-type": "text/html" }).end("<html><h1>Games are blocked</h1></html>");
    else if (host === "halving") response.writeHead(200, headers).end(files[name].slice(0, files[name].length / 2));
    else if (host === "up") response.writeHead(200, headers).end(files[name]);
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
  for (host of ["up", "filtered", "halving", "down", "failing", "silent"]) {
    await page.goto(`${origin}/class/?from=${host}#menu`);
    await push(page, doing(`"Game"`));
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
    if (sandbox === 'sandbox="allow-scripts"') await sees(page, words("storage-full"), "#notice");

    await host.locator("iframe").scrollIntoViewIfNeeded();
    const [scrolled] = await hostState();
    for (const place of [1, 3]) await spot(page, 2, place).click();
    await page.click("#primary");
    assert.deepEqual(await rows(page), [3, 1]);
    await page.click("#to-share");
    assert.doesNotMatch(await page.inputValue("#share-text"), /secret/);
    await page.click("#share .close");
    await page.click("#back");
    assert.deepEqual(await hostState(), [scrolled, "IFRAME", 2]);
    await typeOwnBoard(page, "5,6");
    await page.click("#submit button");
    assert.deepEqual(await rows(page), [5, 6]);
  });
}

test("in a browser that is too old, or without scripts, the page says so", async (t) => {
  for (const lack of ["window.WebAssembly", "HTMLScriptElement.supports"]) {
    await sees(await open(t, browser, "", undefined, running(`delete ${lack}`)), words("page-needs-a-browser"), "[role=alert]");
  }
  const bare = await open(t, browser, "", { javaScriptEnabled: false });
  assert.ok(await bare.locator("noscript p").first().isVisible());
});
