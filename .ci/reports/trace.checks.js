import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { file, open, panel, row, SHOP, SMALL } from "./browser.js";

const traceText = (name) => readFileSync(file(name), "utf8");
const time = (page, name) => row(page, name).locator(".time").innerText();
const share = (page, name) => row(page, name).evaluate((element) => element.style.getPropertyValue("--share"));

/** Returns what the page says of the file. */
async function load(page, name, text = traceText(name)) {
  await page.locator("#trace").setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  return page.locator("#message", { hasText: name }).innerText();
}

test("each system has the calls, mean and maximum of the profiler's table", async (t) => {
  const page = await open(t, SHOP);
  assert.equal(await load(page, "shop.json"), "Times from shop.json: 60 frames.");
  const lines = traceText("table.txt").replaceAll(" us", " µs").trim().split("\n").slice(1);
  assert.equal(lines.length, 7);
  for (const [name, calls, mean, , most] of lines.map((line) => line.split(/ {2,}/))) {
    await row(page, name).click();
    const expected = calls === "1" ? `${mean} once` : `${calls} calls: mean ${mean}, at most ${most}`;
    assert.ok((await panel(page)).includes(expected), `${expected} is not in: ${await panel(page)}`);
  }
  assert.equal(await time(page, "Shop.serveNext"), "330.0 µs a frame");
});

test("start-up, and what it sets off, is no part of a frame's cost", async (t) => {
  const page = await open(t, SHOP);
  await load(page, "shop.json");
  assert.equal(await time(page, "Shop.load"), "300.00 ms once");
  assert.equal(await share(page, "Shop.load"), "0%");
  assert.equal(await time(page, "Shop.ring"), "3.26 ms a frame");
  assert.equal(await share(page, "Shop.ring"), "100%");
});

test("a trace that has lost its oldest spans gives the same times", async (t) => {
  const page = await open(t, SHOP);
  await load(page, "full.json");
  assert.equal(await time(page, "Shop.unlock"), "50.0 µs a frame");
  assert.equal(await time(page, "Shop.serveNext"), "330.0 µs a frame");
});

test("a byte-order mark and CRLF make no difference, and times can be cleared", async (t) => {
  const page = await open(t, SMALL);
  await load(page, "saved.json", `\uFEFF${traceText("trace.json").replaceAll("},", "},\r\n")}\r\n`);
  assert.match(await time(page, "Game.größe$"), /\d.*s a frame/);
  await page.getByText("Clear times").click();
  assert.equal(await page.locator(".time").count(), 0);
});

for (const [what, name, trace, reason] of [
  ["another program's trace", SHOP, "trace.json", /another program/],
  ["a trace from before a system was renamed", "renamed/shop/ShopDispatcher", "shop.json", /stale/],
  ["a trace from when a system was parallel", "serial/shop/ShopDispatcher", "shop.json", /stale/],
  ["a trace on the page of a failed build", "cycle/GameDispatcher", "shop.json", /did not compile/],
]) {
  test(`${what} is refused`, async (t) => {
    const page = await open(t, name);
    const message = await load(page, trace);
    assert.match(message, reason);
    assert.match(message, /No times are shown/);
    assert.equal(await page.locator(".time").count(), 0);
  });
}

test("a file that is no trace is a plain error, which says whose times are shown", async (t) => {
  const page = await open(t, SHOP);
  const colour = () => page.locator("#notice").evaluate((notice) => getComputedStyle(notice).color);
  await load(page, "shop.json");
  const success = await colour();
  const trace = JSON.parse(traceText("shop.json"));
  const about = (otherData) => JSON.stringify({ ...trace, otherData });
  for (const [name, text, reason] of [
    ["graph.dot", traceText(`${SHOP}.dot`), "not a trace"],
    ["report.json", traceText(`${SHOP}.json`), "not a trace"],
    ["null.json", "null", "not a trace"],
    ["cut.json", traceText("shop.json").slice(0, 999), "cut short"],
    ["idle.json", JSON.stringify({ ...trace, traceEvents: [] }), "Nothing ran"],
    ["old.json", about({ tactusTraceVersion: 1 }), "older Tactus"],
    ["new.json", about({ ...trace.otherData, tactusTraceVersion: 2 }), "newer Tactus"],
  ]) {
    const message = await load(page, name, text);
    assert.match(message, new RegExp(`^${name} was not loaded\\. .*${reason}.* still those of shop\\.json\\.$`));
    assert.doesNotMatch(message, /token|position/);
    assert.notEqual(await colour(), success);
    assert.equal(await page.getByRole("alert").count(), 1);
    assert.equal(await time(page, "Shop.ring"), "3.26 ms a frame");
  }
});

test("a handler that costs most is the widest system of the strip", async (t) => {
  const page = await open(t, SHOP);
  await load(page, "shop.json");
  const widest = await page
    .locator("#overview .system")
    .evaluateAll((bars) => bars.sort((one, other) => other.offsetWidth - one.offsetWidth)[0].title);
  assert.equal(widest, "Shop.ring");
  assert.match(await page.locator("#overview").innerText(), /On Shop.Sale/);
});
