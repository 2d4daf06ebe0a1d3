// WebKit, the engine of Safari, as { goto, back, click, run, close }. Playwright drives only its own
// build, so the one that Linux installs is driven over WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, webkit } from "@playwright/test";

export function launchWebKit(program = process.env.WEBKIT_PATH) {
  return program?.endsWith("WebKitWebDriver") ? overWebDriver(program) : overPlaywright(program);
}

async function overPlaywright(executablePath) {
  const browser = await webkit.launch({ executablePath });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    back: () => page.goBack(),
    click: (selector) => page.locator(selector).first().click(),
    run: (script, value) => page.evaluate(script, value),
    close: () => browser.close(),
  };
}

async function overWebDriver(program) {
  const port = await freePort();
  // In a group of its own, so that the screen and the browser end with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", program, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-driver.pid);
  const send = async (path, body, method = "POST") => {
    const address = `http://127.0.0.1:${port}/${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("status", undefined, "GET")).toPass({ timeout: 60_000 });
    const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
    const run = (script, value = null) =>
      send(`${session}/execute/sync`, {
        script: `return (${script})(arguments[0])`,
        args: [value],
      });
    return {
      goto: (url) => send(`${session}/url`, { url }),
      back: () => send(`${session}/back`, {}),
      run,
      async click(selector) {
        const [x, y] = await run((selector) => {
          const part = document.querySelector("osadnici-board").shadowRoot.querySelector(selector);
          part.scrollIntoView({ block: "nearest" });
          const { x, y, width, height } = part.getBoundingClientRect();
          return [x + width / 2, y + height / 2].map(Math.round);
        }, selector);
        const actions = [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ];
        await send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
      },
      close: () => send(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
