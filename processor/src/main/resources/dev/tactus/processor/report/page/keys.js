import { byId } from "./dom.js";
import { applyFilter } from "./filter.js";
import { select, selection, shownMembers } from "./selection.js";

const KEYS = new Map([
  ["/", () => byId("search").select()],
  ["ArrowDown", () => move(1)],
  ["ArrowUp", () => move(-1)],
  ["ArrowRight", () => unfold(selection())],
  ["ArrowLeft", () => fold(selection())],
  ["Home", () => pick(shownMembers()[0])],
  ["End", () => pick(shownMembers().at(-1))],
  ["Escape", clearSearch],
]);

const SEARCH_KEYS = new Map([
  ["Enter", () => pick(applyFilter()[0])],
  ["ArrowDown", () => pick(applyFilter()[0])],
  ["Escape", clearSearch],
]);

export function onKey(event) {
  const action = (event.target === byId("search") ? SEARCH_KEYS : KEYS).get(event.key);
  if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
}

function pick(member) {
  if (member) {
    select(member);
  }
}

function move(by) {
  const shown = shownMembers();
  pick(shown[shown.indexOf(selection()) + by]);
}

function unfold(member) {
  if (member?.row.ariaExpanded === "false") {
    member.row.ariaExpanded = "true";
  } else if (member?.kind === "phase") {
    move(1);
  }
}

function fold(member) {
  if (member?.row.ariaExpanded === "true") {
    member.row.ariaExpanded = "false";
  } else {
    pick(member?.up);
  }
}

function clearSearch() {
  byId("search").value = "";
  applyFilter();
}
