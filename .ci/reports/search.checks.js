import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { ARENA, assertPicked, BREAKOUT, file, LARGE, open, panel, row, SHOP, search } from "./browser.js";

test("a search finds the handlers of events and states, and badges", async (t) => {
  const page = await open(t, BREAKOUT);
  for (const [query, ...expected] of [
    ["NewMatch", "Screens.start", "Scoring.begin"],
    ["Paused", "Screens.togglePause", "Screens.freeze", "Screens.thaw"],
    ["Touch", "Scoring.smash"],
    ["pausable", "Simulation", "Sparks.trail"],
    ["parallel", "Sparks.drift"],
    ["60 hz", "Physics"],
    ["pause", "Simulation", "Sparks.trail", "Screens.togglePause", "Screen.Paused"],
    ["enter", "Screens.freeze", "Scoring.serve"],
    ["exit", "Screens.thaw"],
    ["Scoring.java", "Scoring.begin", "Scoring.serve", "Scoring.smash", "Scoring.judge"],
    ["libgdx/Screens.java", "Screens.start"],
    ["Pace", "Screen.Pace", "Screen.Running", "Screens.togglePause", "Screens.freeze"],
  ]) {
    const shown = await search(page, query);
    assert.ok(
      expected.every((name) => shown.includes(name)),
      `${query} shows ${shown}`,
    );
    assert.ok(!shown.includes("Scene.sky"), `${query} shows ${shown}`);
  }
});

test("a package matches only as part of a qualified name", async (t) => {
  const page = await open(t, BREAKOUT);
  assert.ok(!(await search(page, "ex")).includes("Scoring.judge"));
  assert.equal((await search(page, "dev.tactus.examples.libgdx.Scoring.judge")).at(-1), "Scoring.judge");
});

test("an exact match wins over those that run earlier", async (t) => {
  const page = await open(t, SHOP);
  for (const [query, best] of [
    ["serve", "Shop.serve"],
    ["shop.serve", "Shop.serve"],
    ["Update", "Update"],
    ["Physics", "Physics"],
  ]) {
    await search(page, query);
    await page.keyboard.press("Enter");
    await assertPicked(page, best);
  }
});

test("a link or the strip leads to a row that the search hid", async (t) => {
  const page = await open(t, ARENA);
  await search(page, "Controls.move");
  await page.keyboard.press("Enter");
  await page.locator("#details").getByRole("button", { name: "Controls.aim" }).click();
  await assertPicked(page, "Controls.aim");

  await search(page, "Controls.move");
  await page.locator('.bar[data-id$="Poses.commit"]').click();
  await assertPicked(page, "Poses.commit");
});

test("a link leads to an empty phase", async (t) => {
  const page = await open(t, SHOP);
  await row(page, "Shop.unlock").click();
  assert.ok(await row(page, "Lobby").isHidden());
  await page.locator("#details").getByRole("button", { name: "Lobby" }).click();
  await assertPicked(page, "Shop.Lobby");
});

test("Esc ends a search with the selection in sight, among 1,000 systems", async (t) => {
  const page = await open(t, LARGE);
  await page.keyboard.press("/");
  await page.keyboard.type("s777");
  assert.equal(await page.locator(".row.system:visible").count(), 1);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await assertPicked(page, "Game.s777");
  await page.keyboard.press("ArrowDown");
  await assertPicked(page, "Game.s778");
});

test("a badge that no script knows is shown, inherited and found", async (t) => {
  const html = readFileSync(file(`${BREAKOUT}.html`), "utf8");
  writeFileSync(file("trait.html"), html.replace('"text":"60 Hz"', '"text":"at most 12 members"'));
  const page = await open(t, "trait");
  assert.ok((await search(page, "12 members")).includes("Physics"));
  assert.equal(await row(page, "Physics").locator(".badge").innerText(), "at most 12 members");
  await row(page, "Sparks.trail").click();
  assert.match(await panel(page), /at most 12 members from Physics/);
});

test("clearing a search leaves the folds as they were", async (t) => {
  const page = await open(t, ARENA);
  await row(page, "UserInput").locator(".fold").click();
  const before = await search(page, "");
  assert.ok(!before.includes("Controls.move"));
  assert.ok((await search(page, "Controls.move")).includes("Controls.move"));
  assert.deepEqual(await search(page, ""), before);
});
