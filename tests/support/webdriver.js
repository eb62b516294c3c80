// Firefox, WebKitGTK and Chromium as their makers ship them, each through its own WebDriver server.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { Builder } from "selenium-webdriver";
import { LAUNCH } from "./browser.js";

export const ENGINES = {
  chromium: {
    server: ["chromedriver"],
    browserName: "chrome",
    "goog:chromeOptions": { binary: LAUNCH.executablePath, args: ["--headless", "--no-sandbox", ...LAUNCH.args] },
  },
  firefox: { server: ["geckodriver", "--websocket-port=0"], browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  // It has no headless mode.
  webkit: { server: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], browserName: "MiniBrowser" },
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A browser with a profile of its own: one device. */
export async function startBrowser(engine) {
  const { server: [command, ...flags], ...capabilities } = ENGINES[engine];
  const port = await freePort();
  const child = spawn(command, [...flags, `--port=${port}`], { stdio: "ignore", detached: true });
  await once(child, "spawn");
  // The browser and its display are in the server's process group.
  const stopServer = () => process.kill(-child.pid);
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    return { driver, stop: () => driver.quit().finally(stopServer) };
  } catch (error) {
    stopServer();
    throw error;
  }
}
