import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertInView, open, row, search, selected } from "./browser.js";
import { eventually, freezeAfter, inspect, press, runsOnly, says, startGame } from "./running.js";

const USUAL = ["opened", "moored", "painted", "littered"];

const bars = async (page, kind) => (await page.locator(`#chart path.${kind}`).getAttribute("d")).split("M").length - 1;
const flame = (page, name) => page.locator(`#threads .bar[data-target$=".${name}"]`);

for (const theme of ["light", "dark"]) {
  test(`the inspector shows a running game, in the ${theme} theme`, async (t) => {
    const game = await startGame(t);
    const page = await inspect(t, game, theme);
    const facts = page.locator("#frame-facts");

    await t.test("in that theme", async () => {
      const red = await page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
      assert.equal(red > 128, theme === "light");
    });

    await t.test("each row's time, garbage and reason for a skip", async () => {
      await says(row(page, "Harbour.litter").locator(".bytes"), /^50\.0 kB$/);
      await says(row(page, "Harbour.litter").locator(".cost"), /^[\d.]+ [nµm]s$/);
      await says(row(page, "Harbour.dredge").locator(".skip"), /^wrong state$/);
      await says(page.locator("#wasteful ol"), /^Harbour.litter\s+50\.0 kB/);
      await page.locator("#wasteful .place").first().click();
      await says(
        page.locator("#details"),
        /^Harbour.litter.*calls in the latest \d+ frames\s+50\.0 kB of garbage a frame/s,
      );
    });

    await t.test("states, waiting events, tasks and dropped steps", async () => {
      await says(page.getByRole("button", { pressed: true }), /^High$/);
      await says(
        page.locator("#work"),
        /1 active task.*3 events waiting for Harbour.unload.*steps dropped by Harbour.pump/s,
      );
      await says(row(page, "Harbour.unload"), /3 waiting/);
    });

    await t.test("a parallel system on two threads, in the latest frame", async () => {
      await game.order("sail");
      const threads = page.locator(".band", { has: page.locator('[data-target$=".sail"]') }).locator(".thread-name");
      await eventually(async () =>
        assert.match((await threads.allTextContents()).join(), /^<img src=thread>,.*worker/),
      );
    });

    await t.test("600 frames against the budget, with the collector's pauses and the culprit of a spike", async () => {
      await freezeAfter(game, page, "spike");
      await says(page.locator("#spikes"), /5 s Harbour.tow/);
      await says(page.locator("#budget .scale"), /budget 250 ms/);
      assert.deepEqual([await bars(page, "over"), await bars(page, "within")], [1, 599]);
      assert.ok((await bars(page, "collector")) >= 1);
      await says(page.locator("#figures"), /over budget\s+1\b/);
    });

    await t.test("who ran when in a chosen frame", async () => {
      await page.locator(".spike", { hasText: "Harbour.tow" }).click();
      await says(facts, /over budget.*ms of it in the collector.*longest call Harbour.tow/);
      await eventually(async () => {
        const tow = await flame(page, "Harbour.tow").boundingBox();
        const whole = await page.locator("#ruler").boundingBox();
        assert.ok(tow.width > whole.width * 0.9, `tow has ${tow.width} of ${whole.width} px`);
      });
      await flame(page, "Harbour.tow").click();
      assert.equal(await selected(page), "Harbour.tow");
    });

    await t.test("the frame's view zooms, and the arrows go from frame to frame", async () => {
      const ruler = await page.locator("#ruler").innerText();
      await flame(page, "Harbour.tow").hover();
      await says(page.getByRole("tooltip"), /^Harbour.tow\s+[\d.]+ ms, from/);
      await page.mouse.wheel(0, -900);
      await eventually(async () => assert.notEqual(await page.locator("#ruler").innerText(), ruler));
      await press(page, "Zoom out");
      assert.equal(await page.locator("#ruler").innerText(), ruler);

      const number = Number(await page.getByRole("slider").getAttribute("aria-valuenow"));
      await page.getByRole("slider").press("ArrowLeft");
      await says(facts, new RegExp(`^Frame ${number - 1}\\b`));
      await press(page, "Slowest frame");
      await says(facts, /over budget/);
      await press(page, "Record");
      await press(page, "Follow the latest");
      await eventually(async () => assert.ok(Number((await facts.innerText()).match(/\d+/)) > number));
    });

    await t.test("the system and stack of a frame that hangs", async () => {
      await game.order("hang");
      await says(
        page.locator("#hang"),
        /has hung for \d+ s\s+In Harbour.tow, on the thread <img src=thread>.*waitForTheBridge/s,
      );
      await says(row(page, "Harbour.tow"), /hung/);
      await game.order();
      await page.locator("#hang").waitFor({ state: "hidden" });
    });

    await t.test("names that hold markup, as text", async () => {
      assert.ok((await search(page, "callback")).includes("<img src=callback> (callback)"));
      await page.keyboard.press("Enter");
      await says(page.locator("#details"), /^<img src=callback>.*no turn of its own/s);
    });
  });

  test(`the inspector controls a running game, in the ${theme} theme`, async (t) => {
    const game = await startGame(t);
    const page = await inspect(t, game, theme);
    const changes = page.locator("#changes");
    const hasDt = (dt) => eventually(async () => assert.equal((await game.order()).dt, dt));

    await t.test("pauses, resumes and scales the clock", async () => {
      await press(page, "Pause the clock");
      await runsOnly(game, "opened", "painted");
      await says(row(page, "Harbour.moor").locator(".skip"), /^paused$/);
      await press(page, "Resume the clock");
      await runsOnly(game, ...USUAL);
      await page.getByLabel("The clock's scale").selectOption("0.25");
      await hasDt(0.005);
      await says(changes, /The clock runs at 0.25×/);
      await press(changes, "Undo");
      await hasDt(0.02);
      await eventually(async () => assert.equal(await page.getByLabel("The clock's scale").inputValue(), "1"));
    });

    await t.test("runs one frame, and one system", async () => {
      await press(page, "Stop");
      await runsOnly(game, "painted");
      const before = await game.order();
      const hasRun = (opened, moored) =>
        eventually(async () => {
          const now = await game.order();
          assert.deepEqual([now.opened - before.opened, now.moored - before.moored], [opened, moored]);
        });
      await press(page, "Step a frame");
      await hasRun(1, 1);
      await says(page.locator("#activity"), /stopped before Harbour.open/);
      await press(page, "Step a system");
      await hasRun(2, 1);
      await says(page.locator(".row.next"), /^<img src=callback>/);
      await says(row(page, "Simulation").locator(".skip"), /^stopped$/);
      await press(page, "Continue");
      await runsOnly(game, ...USUAL);
    });

    await t.test("holds a system and a phase, flips a toggle and asks for a state", async () => {
      await press(row(page, "Harbour.moor"), "Hold");
      await row(page, "Draw").click();
      await press(page.locator("#details"), "Hold");
      await row(page, "Harbour.litter").getByRole("switch").click();
      await press(page.locator("#machines"), "Low");
      await runsOnly(game, "opened", "dredged");
      await says(row(page, "Harbour.paint").locator(".skip"), /^held$/);
      await says(row(page, "Harbour.litter").locator(".skip"), /^switched off$/);
      await says(page.getByRole("button", { pressed: true }), /^Low$/);
    });

    await t.test("lists those changes after a reload too, and undoes them", async () => {
      await page.reload();
      await says(
        changes,
        /Harbour.moor is held.*Draw is held.*Harbour.litter is switched off.*The state is Harbour.Low/s,
      );
      await press(changes.locator("li").first(), "Undo");
      await runsOnly(game, "opened", "moored", "dredged");
      await press(changes, "Undo all");
      await runsOnly(game, ...USUAL);
      await changes.waitFor({ state: "hidden" });
    });

    await t.test("saves a trace that the schedule's page loads", async (t) => {
      await game.order("idle");
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save a trace")]);
      await game.order("idle");
      const report = await open(t, "harbour/harbour/HarbourDispatcher");
      const buffer = readFileSync(await download.path());
      await report.locator("#trace").setInputFiles({ name: download.suggestedFilename(), mimeType: "", buffer });
      await says(report.locator("#message"), /^Times from HarbourDispatcher-trace.json: 599 frames/);
    });

    await t.test("goes to a second dispatcher, whose engine has a system that is not listed", async () => {
      await page.getByLabel("Dispatcher").selectOption({ label: "YardDispatcher 2" });
      await says(row(page, "Yard.Crane.update"), /hosted/);
      await says(page.getByRole("tree", { name: "Other code" }), /Gull\s+unlisted.*2\.0 kB/s);
      await press(page, "Pause the clock");
      await says(changes, /paused/);
      await runsOnly(game, ...USUAL);
    });

    await t.test("says which systems an error has switched off", async () => {
      await press(page, "Resume the clock");
      await game.order("storm");
      await says(row(page, "Yard.Crane.update").locator(".skip"), /^off after an error$/);
      await says(row(page, "Yard.Gull").locator(".skip"), /^off after an error$/);
    });
  });
}

test("each of 500 systems has its figures, and can be found and held", async (t) => {
  const page = await inspect(t, await startGame(t, { folder: "crowd", main: "Game" }));
  await eventually(async () => assert.equal(await page.locator(".system .cost:not(:empty)").count(), 500));
  await press(page.locator("#costliest"), "More");
  assert.equal(await page.locator("#costliest li").count(), 30);
  await search(page, "s437");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await assertInView(page, "Game.s437");
  await press(page.locator("#details"), "Hold");
  await says(row(page, "Game.s437").locator(".skip"), /^held$/);
});

test("the inspector fits a window 400 px wide", async (t) => {
  const page = await inspect(t, await startGame(t), "light", { width: 400, height: 600 });
  await says(row(page, "Harbour.litter"), /50\.0 kB/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 400);
});

for (const [order, culprit] of [
  ["save", /Main \(afterFrame\)/],
  ["forecast", /Harbour.isCalm \(condition\)/],
  ["defer", /Harbour.tow \(deferred\)/],
  ["dawdle", /outside systems/],
]) {
  test(`a frame that "${order}" makes slow blames no system`, async (t) => {
    const game = await startGame(t);
    const page = await inspect(t, game);
    await freezeAfter(game, page, order);
    await page.locator(".spike", { hasText: culprit }).click();
    await says(page.locator("#frame-facts"), culprit);
  });
}

test("a stall between two frames is named, and makes no frame slow", async (t) => {
  const game = await startGame(t);
  const page = await inspect(t, game);
  await freezeAfter(game, page, "doze");
  await says(page.locator("#figures"), /over budget\s+0\s+gap before frame \d+\s+500\d\.\d\d ms/);
});
