// Keeps a copy of the site for when there is no network. The network is asked first, so a new
// version is taken up at the next opening. Progress lies in local storage, which this never touches.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** Sites in other folders of one host share its caches, so the name has the folder in it. */
const CACHE = `nim-game ${scope}`;
const FILES = ["", "manifest.webmanifest", "icon-192.png", "icon-512.png"].map((name) => scope + name);
/**
 * How each kind of file ends. A filter's own page, or half a file, may come with the status 200.
 * @type {[RegExp, RegExp][]}
 */
const ENDINGS = [
  [/\/$/, /id="packed-game"[^]*<\/html>/],
  [/\.webmanifest$/, /^\{[^]*\}\s*$/],
  [/\.png$/, /IEND/],
];
/** After this long the copy is shown, and the download goes on for the next opening. */
const PATIENCE_MS = 2500;

/**
 * Asks the host for a file, and keeps a good answer.
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function download(file) {
  // Not every host serves index.html for its folder. A redirect, as to a login page, is no good answer.
  const response = await fetch(file === scope ? `${scope}index.html` : file, { cache: "no-cache" });
  const isOurs = !response.redirected || response.url === scope;
  if (!response.ok || !isOurs) throw new Error(`${file} was not served`);
  const body = await response.blob();
  const ending = ENDINGS.find(([name]) => name.test(file))?.[1];
  if (!ending?.test(await body.text())) throw new Error(`${file} is not ours, or not whole`);
  // A browser refuses to navigate to a response that remembers a redirect.
  const plain = new Response(body, { headers: response.headers });
  await (await caches.open(CACHE)).put(file, plain.clone());
  return plain;
}

/**
 * @param {string} file
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function answer(file, event) {
  const downloaded = download(file).catch(() => undefined);
  event.waitUntil(downloaded);
  const copy = await caches.match(file, { cacheName: CACHE });
  /** @type {Promise<undefined>} */
  const impatience = new Promise((resolve) => copy && setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([downloaded, impatience])) ?? copy ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(Promise.all(FILES.map(download)).then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const file = event.request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  if (event.request.method === "GET" && FILES.includes(file)) event.respondWith(answer(file, event));
});
