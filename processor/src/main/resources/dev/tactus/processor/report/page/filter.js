import { byId, counted } from "./dom.js";
import { members, plan } from "./plan.js";

/** Shows what the search finds, with the phases around it and all that a matching phase holds. Returns the matches. */
export function applyFilter() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const candidates = [...members.values()].filter((member) => !member.empty || byId("empty").checked);
  const matches = new Set(candidates.filter((member) => words.every((word) => textOf(member).includes(word))));
  const within = new Set();
  const shown = new Set();
  for (const member of candidates) {
    if (matches.has(member) || within.has(member.up)) {
      within.add(member);
      for (let outer = member; outer && !shown.has(outer); outer = outer.up) {
        shown.add(outer);
      }
    }
  }
  for (const member of members.values()) {
    member.box.classList.toggle("left-out", !shown.has(member));
    if (words.length > 0 && member.kind === "phase") {
      member.row.ariaExpanded = "true";
    }
  }
  for (const section of document.querySelectorAll(".section")) {
    section.classList.toggle("left-out", !section.querySelector(".row:not(.left-out)"));
  }
  for (const group of plan.groups) {
    group.box.hidden = !group.children.some((member) => shown.has(member));
  }
  byId("found").value = words.length > 0 ? `${counted(matches.size, "result")}` : "";
  return [...matches];
}

function textOf(member) {
  member.text ??= [member.id, ...(member.takes ?? []).flatMap((value) => [value.name, value.type ?? ""])]
    .join(" ")
    .toLowerCase();
  return member.text;
}
