import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { browser, file, PATIENCE_MILLIS } from "./browser.js";

/** Starts a game that prints its inspector's address. `order` gives the harbour one, and returns what has run. */
export async function startGame(t, { folder = "harbour", main = "harbour.Main", port = 0 } = {}) {
  const options = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-cp",
    file(folder) + delimiter + process.env.LIBRARIES,
  ];
  const java = spawn("java", [...options, main, String(port)], { stdio: ["pipe", "pipe", "inherit"] });
  const exit = once(java, "exit");
  const end = () => {
    java.kill();
    return exit;
  };
  t.after(end);
  const lines = createInterface(java.stdout)[Symbol.asyncIterator]();
  const address = (await lines.next()).value.match(/http\S+/)[0];
  async function order(text = "count") {
    java.stdin.write(`${text}\n`);
    return JSON.parse((await lines.next()).value);
  }
  return { address, order, end };
}

/** Opens a game's inspector. The test fails if a script throws, asks another server, or makes an image of a name. */
export async function inspect(t, { address }, colorScheme = "light", viewport = { width: 1280, height: 900 }) {
  const context = await browser.newContext({ colorScheme, viewport });
  context.setDefaultTimeout(PATIENCE_MILLIS);
  const page = await context.newPage();
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url().startsWith(address) || trouble.push(request.url()));
  t.after(async () => {
    const images = await page.locator("img").count();
    await context.close();
    assert.deepEqual({ trouble, images }, { trouble: [], images: 0 });
  });
  await page.goto(address);
  await page.locator("#activity.running").waitFor();
  return page;
}

/** Repeats a check until it holds, as the page follows the game with a delay. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MILLIS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
      await setTimeout(100);
    }
  }
}

export function says(locator, pattern) {
  return eventually(async () => {
    await locator.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
    assert.match(await locator.innerText(), pattern);
  });
}

export function press(within, name) {
  return within.getByRole("button", { name, exact: true }).click();
}

/** Gives an order for the next frame, and freezes the recording before another frame can follow that one. */
export async function freezeAfter({ order }, page, text) {
  await order(text);
  await order("idle");
  await Promise.all([page.waitForResponse(/commands$/), press(page, "Freeze")]);
  await order("idle");
  await says(page.locator("#changes"), /frozen/);
}

/** The names of the harbour's counters that rise from one frame to a later one. */
export async function rising({ order }) {
  const before = await order();
  const after = await order();
  return Object.keys(after).filter((name) => name !== "dt" && after[name] > before[name]);
}

export function runsOnly(game, ...names) {
  return eventually(async () => assert.deepEqual(await rising(game), names));
}
