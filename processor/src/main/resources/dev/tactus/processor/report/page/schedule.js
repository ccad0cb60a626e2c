import { showHelp } from "./details.js";
import { byId, counted, make } from "./dom.js";
import { applyFilter } from "./filter.js";
import { onKey } from "./keys.js";
import { members, plan } from "./plan.js";
import { deselect, keepSelectionInView, placeTabStop, select, selectFromAddress } from "./selection.js";
import { restoreTheme, switchTheme } from "./theme.js";
import { drawTimeline } from "./timeline.js";

/** Draws what the build's page and the inspector share: the header, the list and the panel. */
export function showSchedule() {
  restoreTheme();
  showHeader();
  drawTimeline();
  showHelp();
  onFilter();
  selectFromAddress();
  keepSelectionInView(document.querySelector("main"));
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  window.addEventListener("hashchange", selectFromAddress);
  byId("search").addEventListener("input", onFilter);
  byId("empty").addEventListener("change", onFilter);
  byId("theme").addEventListener("click", switchTheme);
}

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

function onClick({ target }) {
  const named = target.closest("[data-id], [data-target]")?.dataset;
  const member = members.get(named?.id ?? named?.target);
  if (member) {
    if (target.matches(".fold")) {
      member.row.ariaExpanded = String(member.row.ariaExpanded === "false");
    }
    select(member, !target.closest(".row"));
  } else if (target.matches(".close")) {
    deselect();
  }
}

function onFilter() {
  const [best] = applyFilter();
  placeTabStop();
  if (byId("search").value) {
    best?.row.scrollIntoView({ block: "nearest" });
  }
}
