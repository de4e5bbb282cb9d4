// Starts WebKit and Firefox as Debian ships them, which Playwright cannot drive. Each gives a
// function that sends it a WebDriver command, and ends with the test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { until } from "./helpers.js";

/** Each command's path in WebDriver, and its name in Firefox's own protocol, Marionette. */
const COMMANDS = {
  navigate: ["url", "Navigate"],
  reload: ["refresh", "Refresh"],
  run: ["execute/sync", "ExecuteScript"],
  input: ["actions", "PerformActions"],
};

/** Runs a program in a fresh home. Returns a function that ends it and its children. */
function start(program, argumentsIn) {
  const home = mkdtempSync(`${tmpdir()}/nim-engine-`);
  const folders = { HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, TMPDIR: home };
  const child = spawn(program, argumentsIn(home), { env: { ...process.env, ...folders }, stdio: "ignore", detached: true });
  return async () => {
    process.kill(-child.pid);
    await once(child, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startWebKit(t) {
  const port = await freePort();
  t.after(start("xvfb-run", () => ["--auto-servernum", "WebKitWebDriver", `--port=${port}`]));
  const post = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await until(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => false));
  const { sessionId, capabilities } = await post("session", { capabilities: {} });
  t.diagnostic(`WebKitGTK ${capabilities.browserVersion}`);
  return (command, body = {}) => post(`session/${sessionId}/${COMMANDS[command][0]}`, body);
}

export async function startFirefox(t) {
  const port = await freePort();
  const stop = start("firefox-esr", (home) => {
    writeFileSync(`${home}/user.js`, `user_pref("marionette.port", ${port});\n`);
    // The page is a file, so Firefox needs no network.
    return ["--headless", "--marionette", "--offline", "--no-remote", "--profile", home];
  });
  t.after(stop);
  const socket = await until(() => {
    const attempt = connect(port, "127.0.0.1");
    return once(attempt, "connect").then(() => attempt, () => false);
  });

  // A message is its length in bytes, a colon, and JSON.
  const chunks = socket[Symbol.asyncIterator]();
  const receive = async () => {
    let bytes = Buffer.alloc(0);
    const isWhole = () => bytes.includes(":") && bytes.length > bytes.indexOf(":") + parseInt(bytes);
    while (!isWhole()) bytes = Buffer.concat([bytes, (await chunks.next()).value]);
    return JSON.parse(bytes.subarray(bytes.indexOf(":") + 1));
  };
  const call = async (name, body) => {
    const json = JSON.stringify([0, 1, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${name}: ${error.error}: ${error.message}`);
    return result;
  };
  await receive();
  t.diagnostic(`Firefox ${(await call("NewSession", {})).capabilities.browserVersion}`);
  return async (command, body = {}) => (await call(COMMANDS[command][1], body))?.value;
}
