// Makes the README's picture from the real page, and the site's icons from the page's own.

import { readFileSync } from "node:fs";
import { ADDRESS, isDrawn, launch } from "./helpers.js";
import { show } from "./screens.js";

const crate = `${import.meta.dirname}/..`;
const browser = await launch();

const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
await page.goto(`${ADDRESS}#menu&lang=en`);
await isDrawn(page);
await show(page, "coach");
await page.click("#rules");
await page.evaluate(() => document.activeElement.blur());
await page.screenshot({ path: `${crate}/../../docs/page.png` });

for (const size of [192, 512]) {
  const icon = await browser.newPage({ viewport: { width: size, height: size } });
  await icon.setContent(`<body style="margin: 0; display: grid">${readFileSync(`${crate}/page/pictures/icon.svg`)}`);
  await icon.screenshot({ path: `${crate}/site/icon-${size}.png` });
}
await browser.close();
