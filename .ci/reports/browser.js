import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const SMALL = "small/demo/GameDispatcher";
export const LARGE = "large/GameDispatcher";
export const SHOP = "shop/shop/ShopDispatcher";
export const ARENA = "arena/ArenaDispatcher";
export const BREAKOUT = "libgdx/BreakoutDispatcher";
export const ASHLEY = "ashley/ShowDispatcher";
export const ARTEMIS = "artemis/MoonDispatcher";

/** Only a test that fails waits this long. */
export const PATIENCE_MILLIS = 120_000;

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
after(() => browser.close());

export const file = (name) => join(process.env.REPORTS, name);
export const row = (page, name) => page.locator(`.row[data-id="${name}"], .row[data-id$=".${name}"]`);
export const selected = (page) => page.locator('.row[aria-selected="true"] .name').textContent();
export const panel = (page) => page.locator("#details").innerText();

/** Types a query, and returns the names of the rows that are left. */
export async function search(page, query) {
  await page.locator("#search").fill(query);
  return page.locator(".row:visible .name").allTextContents();
}

/** Opens a page offline. The test fails if a script throws or asks for anything else. */
export async function open(t, name, viewport = { width: 1280, height: 720 }) {
  const context = await browser.newContext({ offline: true, colorScheme: "light", viewport });
  context.setDefaultTimeout(PATIENCE_MILLIS);
  const page = await context.newPage();
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(pathToFileURL(file(`${name}.html`)).href);
  return page;
}

/** Fails unless the row is selected, has the focus, and lies within the visible part of the list. */
export async function assertPicked(page, name) {
  assert.equal(await selected(page), name);
  assert.ok(await row(page, name).evaluate((element) => element === document.activeElement), `${name} has no focus`);
  await assertInView(page, name);
}

export async function assertInView(page, name) {
  const box = await row(page, name).boundingBox();
  const list = await page.locator("main").boundingBox();
  assert.ok(box && box.y >= list.y - 1 && box.y + box.height <= list.y + list.height + 1, `${name} is out of sight`);
}
