import { byId, counted } from "./dom.js";
import { groups, members } from "./plan.js";
import { find } from "./search.js";

/** The phases that a search has unfolded, to fold again when it ends. */
const unfolded = new Set();

/** Shows what the search finds, with the phases around it and all that a matching phase holds. Returns the matches. */
export function applyFilter() {
  const query = byId("search").value.trim();
  const withEmpty = byId("empty").checked;
  const matches = find(query, withEmpty);
  const within = new Set(matches);
  const shown = new Set();
  for (const member of members.values()) {
    if (within.has(member) || (within.has(member.up) && (withEmpty || !member.empty))) {
      within.add(member);
      for (let outer = member; outer && !shown.has(outer); outer = outer.up) {
        shown.add(outer);
      }
    }
  }
  for (const member of members.values()) {
    member.box.hidden = !shown.has(member);
    member.pointer?.toggleAttribute("hidden", !shown.has(member));
    if (query && member.row.ariaExpanded === "false") {
      member.row.ariaExpanded = "true";
      unfolded.add(member);
    } else if (!query && unfolded.delete(member)) {
      member.row.ariaExpanded = "false";
    }
  }
  for (const section of document.querySelectorAll(".section")) {
    section.hidden = !section.querySelector(".row:not([hidden])");
  }
  for (const group of groups) {
    const isNamed = group.open && `open ${group.name}`.toLowerCase().includes(query.toLowerCase());
    group.box.hidden = !isNamed && ![...group.children, ...group.queued].some((member) => shown.has(member));
  }
  byId("found").value = query ? counted(matches.length, "result") : "";
  return matches;
}

/** Lifts what hides a member: the search, the hiding of empty phases, and folds. */
export function reveal(member) {
  if (member.box.hidden) {
    byId("search").value = "";
    byId("empty").checked ||= Boolean(member.empty);
    applyFilter();
  }
  for (let outer = member.up; outer; outer = outer.up) {
    outer.row.ariaExpanded = "true";
  }
}

/** The members that are neither filtered out nor folded away. */
export function shownMembers() {
  return [...byId("groups").querySelectorAll(".row")].map((row) => members.get(row.dataset.id)).filter(isShown);
}

export function isShown(member) {
  return member.row.offsetParent !== null;
}
