import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  ARENA,
  ARTEMIS,
  ASHLEY,
  assertInView,
  assertPicked,
  BREAKOUT,
  file,
  open,
  panel,
  row,
  SHOP,
  SMALL,
  search,
} from "./browser.js";

test("the page lists the systems in the order of the lock file", async (t) => {
  const page = await open(t, ARENA);
  const locked = readFileSync(file(`${ARENA}.lock`), "utf8").match(/^dev\.\S+/gm);
  const shown = await page.locator(".row").evaluateAll((rows) => rows.map((each) => each.dataset.id));
  assert.ok(locked.length > 10);
  assert.deepEqual(
    shown.filter((id) => locked.includes(id)),
    locked,
  );
  assert.match(await row(page, "Physics").innerText(), /240 Hz/);
  assert.equal(await page.locator(".section").count(), 1);
});

test("a click shows why a system is there", async (t) => {
  const page = await open(t, ARENA);
  await row(page, "Controls.move").click();
  const details = await panel(page);
  for (const fact of ["Controls.aim", "@After on Controls.move", "Gamepad", "arena/Controls.java"]) {
    assert.ok(details.includes(fact), `${fact} is not in: ${details}`);
  }
});

test("Javadoc stays text", async (t) => {
  const page = await open(t, SMALL);
  await row(page, "Game.end").click();
  assert.match(await panel(page), /Says "hello" <\/script><img src=x> and <\/script><img src=y>, with a back\\slash/);
  assert.equal(await page.locator("img").count(), 0);
});

test("a system's panel has the rate and pause of its phases", async (t) => {
  const page = await open(t, BREAKOUT);
  await row(page, "Sparks.trail").click();
  assert.match(await panel(page), /runs at 60 Hz and stops in a pause.*60 Hz from Physics.*pausable from Simulation/s);
  await row(page, "Screens.togglePause").click();
  assert.match(await panel(page), /It goes on in a pause/);
});

test("a queued handler stands under its event's heading, and leads to its row", async (t) => {
  const under = (page, event) => page.locator("section", { has: page.getByText(`On the event ${event}`) });
  const page = await open(t, BREAKOUT);
  assert.match(await under(page, "Touch").innerText(), /Scoring.smash\s+queued, runs in PostPhysics/);
  await under(page, "Touch").getByText("Scoring.smash").click();
  await assertPicked(page, "Scoring.smash");

  assert.match(await under(await open(t, SHOP), "Shop.Sale").innerText(), /Shop.ring.*Shop.print/s);
});

test("a window of 400 by 600 keeps a usable list", async (t) => {
  const page = await open(t, BREAKOUT, { width: 400, height: 600 });
  await row(page, "Sparks.trail").click();
  await assertPicked(page, "Sparks.trail");
  const { height } = await page.locator("main").boundingBox();
  assert.ok(height >= 280, `the list is ${height} px high`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 400);
  await page.getByLabel("Close").click();
  assert.ok((await page.locator("main").boundingBox()).height > height + 100);
});

test("a reload keeps the theme and the selection", async (t) => {
  const page = await open(t, SMALL);
  const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  assert.ok((await red()) > 200);
  await row(page, "Game.größe$").click();
  await page.locator("#theme").click();
  assert.ok((await red()) < 60);
  await page.reload();
  assert.ok((await red()) < 60);
  await assertPicked(page, "Game.größe$");
});

test("a selection that a build has removed is forgotten", async (t) => {
  const page = await open(t, SMALL);
  await page.goto(`${page.url()}#select=demo.Game.gone%`);
  await page.reload();
  assert.match(await panel(page), /Pick a system/);
});

test("the legend has each colour and outline of the list", async (t) => {
  const page = await open(t, ARENA);
  await row(page, "Poses.compute").click();
  const looks = (selector, property) =>
    page.locator(selector).evaluateAll((all, name) => all.map((each) => getComputedStyle(each)[name]), property);
  for (const [inList, inLegend, property] of [
    ["main .badge", ".badge", "color"],
    ["#overview .bar:not(.selected)", ".bar", "backgroundColor"],
    ["main .related, main .section", ".sample", "border"],
    ['main [aria-selected="true"]', ".sample", "boxShadow"],
  ]) {
    const used = await looks(inList, property);
    const explained = await looks(`#legend ${inLegend}:visible`, property);
    assert.ok(used.length > 0 && used.every((look) => explained.includes(look)), `${inList} has no legend`);
  }
});

test("a failed build's page marks just the loop", async (t) => {
  const page = await open(t, "cycle/GameDispatcher");
  assert.match(await page.locator("#errors").innerText(), /wait for each other/);
  const marked = await page.locator(".row.loop").evaluateAll((rows) => rows.map((each) => each.dataset.id).sort());
  assert.deepEqual(marked, ["Game.s1", "Game.s2", "Game.s3"]);
});

test("a failed build's page marks the system whose parameter is wrong", async (t) => {
  const page = await open(t, "lacking/GameDispatcher");
  await page.locator(".row.loop").click();
  assert.match(await panel(page), /^Game.lacks.*missing-resource/s);
});

for (const [name, serial, parallel, doc] of [
  [ASHLEY, "Gravity", "Fading", "Dims the sparks on every core"],
  [ARTEMIS, "Falling", "Erosion", "Fills craters in"],
]) {
  test(`${name} marks hosted systems, and shows the user's file and Javadoc`, async (t) => {
    const page = await open(t, name);
    const system = (type) => page.locator(".row.system", { hasText: `${type}.` });
    assert.deepEqual(await system(serial).locator(".badge").allTextContents(), ["hosted"]);
    await search(page, "parallel");
    assert.match(await page.locator(".row.system:visible").innerText(), /parallel entities\s+hosted/);
    await system(parallel).click();
    assert.ok((await panel(page)).includes(`/${parallel}.java\n\n${doc}`), await panel(page));
  });
}

test("a handler says when it runs, and leads to its senders", async (t) => {
  const page = await open(t, SHOP);
  await row(page, "Shop.ring").click();
  assert.match(await panel(page), /runs when Shop.Sale is fired.*SENT BY\nShop.serveNext, Shop.load\n/s);
  assert.doesNotMatch(await panel(page), /pause/);
  await page.locator("#details").getByRole("button", { name: "Shop.serveNext" }).click();
  assert.match(await panel(page), /SENDS\nShop.Sale to Shop.print, Shop.ring\n/);
});

test("a handler whose senders are pausable says so, and a class's sender makes no system one", async (t) => {
  const page = await open(t, "senders/GameDispatcher");
  await row(page, "Game.hurt").click();
  assert.match(await panel(page), /Every system that sends it stops in a pause.*SENT BY\nGame.punch\n/s);
  await row(page, "Game.hear").click();
  assert.match(await panel(page), /SENT BY\nthe class Game.Bell, whose constructor takes a sender\n/);
  await row(page, "Game.Bell.polish").click();
  assert.doesNotMatch(await panel(page), /SENDS|a sender of/);
  assert.ok(!(await search(page, "Toll")).includes("Game.Bell.polish"));
});

test("each machine stands with its states, inside the state that it belongs to", async (t) => {
  const page = await open(t, BREAKOUT);
  const names = await page.getByRole("tree", { name: "States" }).locator(".name").allTextContents();
  const order = ["", ".Menu", ".Playing", ".Pace", ".Running", ".Paused", ".GameOver"];
  assert.deepEqual(
    names,
    order.map((name) => `Screen${name}`),
  );
  await search(page, "Pace");
  await page.keyboard.press("Enter");
  assert.match(await panel(page), /STATES\nScreen.Running, Screen.Paused\n.*EXISTS ONLY IN\nScreen.Playing/s);
  await page.locator("#details").getByRole("button", { name: "Screen.Paused" }).click();
  assert.match(await panel(page), /ON ENTERING\nScreens.freeze\nRUNS IN IT\n.*togglePause.*ON LEAVING\nScreens.thaw/s);
});

test("Back returns from a link to the system before", async (t) => {
  const page = await open(t, ARENA);
  await row(page, "Controls.move").click();
  await page.locator("#details").getByRole("button", { name: "Controls.aim" }).click();
  for (const [go, name] of [
    [() => page.goBack(), "Controls.move"],
    [() => page.goForward(), "Controls.aim"],
  ]) {
    await go();
    await page.locator("#details h2", { hasText: name }).waitFor();
    await assertPicked(page, name);
  }
});

test("a notice and the legend leave the selection in view at 400 by 600", async (t) => {
  const page = await open(t, BREAKOUT, { width: 400, height: 600 });
  await row(page, "Sparks.trail").click();
  await page.locator("#trace").setInputFiles(file("shop.json"));
  await page.getByRole("alert").waitFor();
  await page.getByText("Legend").click();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await assertInView(page, "Sparks.trail");
  const { height } = await page.locator("main").boundingBox();
  assert.ok(height >= 180, `the list is ${height} px high`);
});

test("an open event has a heading, though no system handles it", async (t) => {
  const page = await open(t, "senders/GameDispatcher");
  await search(page, "Chat");
  assert.deepEqual(await page.locator("main h2:visible").allTextContents(), [
    "On the event Game.Chat open to subscribers",
  ]);
});
