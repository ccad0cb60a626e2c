import { showDetails, showHelp } from "./details.js";
import { byId, counted, make } from "./dom.js";
import { applyFilter } from "./filter.js";
import { onKey } from "./keys.js";
import { drawOverview } from "./overview.js";
import { members, plan } from "./plan.js";
import { select, selection } from "./selection.js";
import { drawTimeline } from "./timeline.js";
import { costOf, readTrace, showTimes } from "./times.js";

function showHeader() {
  const name = plan.dispatcher.split(".").at(-1);
  const systems = plan.groups.reduce((sum, group) => sum + group.systems, 0);
  const facts = [
    counted(systems, "system"),
    plan.errors
      ? `${counted(plan.errors.length, "error")}, so this order does not run`
      : `fingerprint ${plan.fingerprint}`,
    plan.onError !== "propagate" && `on error: ${plan.onError}`,
    plan.shuffle && `shuffled with seed ${plan.shuffle}`,
  ];
  document.title = `${name} · Tactus`;
  byId("name").textContent = name;
  byId("summary").textContent = facts.filter(Boolean).join(" · ");
  byId("errors").append(...(plan.errors ?? []).map((error) => make("pre", "problem", error.message)));
}

function onClick(event) {
  const member = members.get(event.target.closest("[data-id]")?.dataset.id);
  if (member) {
    if (event.target.matches(".fold")) {
      member.row.ariaExpanded = String(member.row.ariaExpanded === "false");
    }
    select(member);
  }
}

async function loadTrace(file) {
  const notice = byId("notice");
  try {
    const frames = readTrace(await file.text());
    showTimes();
    drawOverview(costOf);
    if (selection()) {
      showDetails(selection());
    }
    notice.textContent = `${file.name}: ${counted(frames, "frame")}. Times are the mean for a frame, and widths follow them.`;
  } catch (error) {
    notice.textContent = `${file.name} is not a trace of this schedule: ${error.message}. Write one with Trace.writeTo.`;
  }
  notice.hidden = false;
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}

showHeader();
drawTimeline();
drawOverview(() => 1);
showHelp();
for (const first of applyFilter().slice(0, 1)) {
  first.row.tabIndex = 0;
}

document.addEventListener("click", onClick);
document.addEventListener("keydown", onKey);
byId("search").addEventListener("input", applyFilter);
byId("empty").addEventListener("change", applyFilter);
byId("theme").addEventListener("click", switchTheme);
byId("load").addEventListener("click", () => byId("trace").click());
byId("trace").addEventListener("change", async ({ target }) => {
  if (target.files.length > 0) {
    await loadTrace(target.files[0]);
    target.value = "";
  }
});
