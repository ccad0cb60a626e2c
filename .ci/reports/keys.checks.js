import assert from "node:assert/strict";
import { test } from "node:test";
import { ARENA, assertPicked, open, row, selected } from "./browser.js";

test("Tab reaches a row that is shown, and Enter selects it", async (t) => {
  const page = await open(t, ARENA);
  for (const [query, first] of [
    ["", "StandardFrame"],
    ["knockBack", "Combat.knockBack"],
  ]) {
    await page.locator("#search").fill(query);
    await page.locator("#theme").focus();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await assertPicked(page, first);
  }
});

test("Shift+Tab goes from the panel back to the selected row", async (t) => {
  const page = await open(t, ARENA);
  await row(page, "Poses.compute").click();
  for (const tabs of [1, 2]) {
    for (let tab = 0; tab < tabs; tab++) {
      await page.keyboard.press("Tab");
    }
    assert.ok(await page.locator("#details").evaluate((panel) => panel.contains(document.activeElement)));
    await page.keyboard.press("Shift+Tab");
    await assertPicked(page, "Poses.compute");
  }
});

test("Down scrolls the panel while that has the focus", async (t) => {
  const page = await open(t, ARENA, { width: 400, height: 600 });
  await row(page, "Poses.compute").click();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction(() => document.getElementById("details").scrollTop > 0);
  assert.equal(await selected(page), "Poses.compute");
});

test("Left and Right fold and unfold a phase", async (t) => {
  const page = await open(t, ARENA);
  await row(page, "Controls.move").click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await assertPicked(page, "UserInput");
  assert.ok(await row(page, "Controls.move").isHidden());
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await assertPicked(page, "Controls.aim");
});
