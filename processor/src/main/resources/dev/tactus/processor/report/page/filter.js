import { byId, counted } from "./dom.js";
import { groups, members } from "./plan.js";
import { find } from "./search.js";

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
    if (query && member.kind === "phase") {
      member.row.ariaExpanded = "true";
    }
  }
  for (const section of document.querySelectorAll(".section")) {
    section.hidden = !section.querySelector(".row:not([hidden])");
  }
  for (const group of groups) {
    group.box.hidden = ![...group.children, ...group.queued].some((member) => shown.has(member));
  }
  byId("found").value = query ? counted(matches.length, "result") : "";
  return matches;
}

/** Lifts what hides a member: folded phases, then the search, and then the hiding of empty phases. */
export function reveal(member) {
  for (let outer = member.up; outer; outer = outer.up) {
    outer.row.ariaExpanded = "true";
  }
  if (member.box.hidden) {
    byId("search").value = "";
    byId("empty").checked ||= Boolean(member.empty);
    applyFilter();
  }
}

/** The members that are neither filtered out nor folded away. */
export function shownMembers() {
  return [...members.values()].filter(isShown);
}

export function isShown(member) {
  return member.row.offsetParent !== null;
}
