import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ARENA, browser, file, LARGE, SMALL } from "./browser.js";

const WHOLE = [
  [SMALL, "Game.größe$"],
  [ARENA, "Controls.move"],
];

for (const [name, system] of WHOLE) {
  test(`Graphviz draws ${name}`, () => {
    assert.ok(execFileSync("dot", ["-Tsvg", file(`${name}.dot`)], { encoding: "utf8" }).includes(system));
  });
}

for (const [name, system] of [...WHOLE, [LARGE, "Game.s1000"]]) {
  test(`Mermaid draws ${name} within its default limits`, async () => {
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
