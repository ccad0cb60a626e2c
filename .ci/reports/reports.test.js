import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const SMALL = "small/demo/GameDispatcher";
const ARENA = "arena/ArenaDispatcher";
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

const file = (name) => join(process.env.REPORTS, name);
const row = (page, name) => page.locator(`.row[data-id$="${name}"]`);
const selected = (page) => page.locator('.row[aria-selected="true"]').getAttribute("data-id");

/** Opens a page offline. The test fails if a script throws or asks for anything else. */
async function open(t, name) {
  const page = await (await browser.newContext({ offline: true, colorScheme: "light" })).newPage();
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));
  t.after(() => assert.deepEqual(trouble, []));
  await page.goto(pathToFileURL(file(`${name}.html`)).href);
  return page;
}

test("the page lists the systems in the order of the lock file", async (t) => {
  const page = await open(t, ARENA);
  const locked = readFileSync(file(`${ARENA}.lock`), "utf8").match(/^dev\.\S+/gm);
  const shown = await page.locator(".row").evaluateAll((rows) => rows.map((each) => each.dataset.id));
  assert.ok(locked.length > 10);
  assert.deepEqual(
    shown.filter((id) => locked.includes(id)),
    locked,
  );
  assert.match(await row(page, ".Physics").innerText(), /240 Hz/);
  assert.equal(await page.locator(".section").count(), 1);
});

test("a click shows why a system is there", async (t) => {
  const page = await open(t, ARENA);
  await row(page, "Controls.move").click();
  const details = await page.locator("#details").innerText();
  for (const fact of ["Controls.aim", "@After on Controls.move", "Gamepad", "arena/Controls.java"]) {
    assert.ok(details.includes(fact), `${fact} is not in: ${details}`);
  }
});

test("Javadoc stays text", async (t) => {
  const page = await open(t, SMALL);
  await row(page, "Game.end").click();
  assert.match(
    await page.locator("#details").innerText(),
    /Says "hello" <\/script><img src=x> and <\/script><img src=y>, with a back\\slash/,
  );
  assert.equal(await page.locator("img").count(), 0);
});

test("the keyboard searches and moves among 1,000 systems", async (t) => {
  const page = await open(t, "large/GameDispatcher");
  await page.keyboard.press("/");
  await page.keyboard.type("s777");
  assert.equal(await page.locator('.row[data-id^="Game."]:visible').count(), 1);
  await page.keyboard.press("Enter");
  assert.equal(await selected(page), "Game.s777");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowDown");
  assert.equal(await selected(page), "Game.s778");
});

test("the theme switches", async (t) => {
  const page = await open(t, SMALL);
  const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  assert.ok((await red()) > 200);
  await page.locator("#theme").click();
  assert.ok((await red()) < 60);
});

test("a failed build's page marks just the loop", async (t) => {
  const page = await open(t, "cycle/GameDispatcher");
  assert.match(await page.locator("#errors").innerText(), /wait for each other/);
  const marked = await page.locator(".row.loop").evaluateAll((rows) => rows.map((each) => each.dataset.id).sort());
  assert.deepEqual(marked, ["Game.s1", "Game.s2", "Game.s3"]);
});

test("a trace puts times on the schedule, and another file is refused", async (t) => {
  const page = await open(t, SMALL);
  await page.locator("#trace").setInputFiles(file(`${SMALL}.dot`));
  await page.getByText("is not a trace of this schedule").waitFor();
  await page.locator("#trace").setInputFiles(file("trace.json"));
  await page.getByText("trace.json: 2 frames").waitFor();
  assert.match(await row(page, "Game.größe$").locator(".badge.time").innerText(), /\d.*s/);
});

for (const [name, system] of [
  [SMALL, "Game.größe$"],
  [ARENA, "Controls.move"],
]) {
  test(`Graphviz draws ${name}`, () => {
    assert.ok(execFileSync("dot", ["-Tsvg", file(`${name}.dot`)], { encoding: "utf8" }).includes(system));
  });

  test(`Mermaid draws ${name}`, async () => {
    const page = await browser.newPage();
    await page.addScriptTag({
      path: fileURLToPath(new URL("node_modules/mermaid/dist/mermaid.min.js", import.meta.url)),
    });
    const svg = await page.evaluate(
      async (text) => (await mermaid.render("graph", text)).svg,
      readFileSync(file(`${name}.mmd`), "utf8"),
    );
    assert.ok(svg.includes(system));
  });
}
