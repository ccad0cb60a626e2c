import assert from "node:assert/strict";
import { test } from "node:test";
import { row, selected } from "./browser.js";
import { inspect, press, runsOnly, says, startGame } from "./running.js";

async function assertStillShown(page) {
  await says(page.locator("#activity"), /not connected/);
  // The last figures may have been taken in the middle of a frame.
  await says(row(page, "Harbour.litter"), /\d kB/);
  assert.ok(await page.getByRole("button", { name: "Stop" }).isDisabled());
}

test("a closed dispatcher stays on the page, until the next of its class takes over", async (t) => {
  const game = await startGame(t);
  const page = await inspect(t, game);
  await says(row(page, "Harbour.litter"), /50\.0 kB/);
  await row(page, "Harbour.moor").click();
  await game.order("close");
  await says(page.locator("#notice"), /has closed this dispatcher.*Another one is still open/);
  await assertStillShown(page);

  await game.order("reopen");
  await page.waitForURL(/game=3/);
  await page.locator("#activity.running").waitFor();
  assert.equal(await selected(page), "Harbour.moor");
  assert.ok(await page.locator("#notice").isHidden());
});

test("a game that closes its inspector is held no longer, and the page says so", async (t) => {
  const game = await startGame(t);
  const page = await inspect(t, game, "dark");
  await says(row(page, "Harbour.litter"), /50\.0 kB/);
  await press(row(page, "Harbour.moor"), "Hold");
  await runsOnly(game, "opened", "painted", "littered");
  await game.order("dismiss");
  await says(page.locator("#notice"), /has closed its inspector/);
  await assertStillShown(page);
  await runsOnly(game, "opened", "moored", "painted", "littered");
});

test("the page tells a process that has ended from one that has started again", async (t) => {
  const game = await startGame(t);
  const page = await inspect(t, game);
  await says(row(page, "Harbour.litter"), /50\.0 kB/);
  await game.end();
  await says(page.locator("#notice"), /process has ended/);
  await assertStillShown(page);

  await startGame(t, { port: new URL(game.address).port });
  await says(page.locator("#notice"), /has been restarted. Open the new address/);
});

test("a command waits for a game that runs no frames, and the page says so", async (t) => {
  const game = await startGame(t);
  const page = await inspect(t, game);
  await game.order("idle");
  await says(page.locator("#activity"), /idle since frame/);
  await press(page, "Pause the clock");
  await says(page.locator("#activity"), /1 command waiting/);
  await game.order("idle");
  await runsOnly(game, "opened", "painted");
});

test("a tab that was hidden while its dispatcher was replaced finds the new one", async (t) => {
  const game = await startGame(t);
  const page = await inspect(t, game);
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  await says(page.locator("#activity"), /idle/);
  await game.order("close");
  await game.order("reopen");
  await setHidden(false);
  await page.waitForURL(/game=3/);
  await says(row(page, "Harbour.litter"), /50\.0 kB/);
});
