import { byId } from "./dom.js";
import { applyFilter, shownMembers } from "./filter.js";
import { members } from "./plan.js";
import { focusList, select, selection } from "./selection.js";

const KEYS = new Map([
  ["/", () => byId("search").select()],
  ["Escape", clearSearch],
]);

const LIST_KEYS = new Map([
  ...KEYS,
  ["ArrowDown", (member) => move(member, 1)],
  ["ArrowUp", (member) => move(member, -1)],
  ["ArrowRight", unfold],
  ["ArrowLeft", fold],
  ["Home", () => pick(shownMembers()[0])],
  ["End", () => pick(shownMembers().at(-1))],
]);

const ROW_KEYS = new Map([...LIST_KEYS, ["Enter", pick], [" ", pick]]);

const SEARCH_KEYS = new Map([
  ["Enter", () => pick(applyFilter()[0])],
  ["ArrowDown", () => pick(applyFilter()[0])],
  ["Escape", clearSearch],
]);

export function onKey(event) {
  const action = actionOf(event);
  if (action && !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action(event.target.matches(".row") ? members.get(event.target.dataset.id) : selection());
  }
}

function actionOf({ target, key, shiftKey }) {
  const panel = byId("details");
  if (panel.contains(target)) {
    const isAtTop = target === panel || target === panel.querySelector("button");
    return key === "Tab" && shiftKey && isAtTop && shownMembers().length > 0 ? focusList : KEYS.get(key);
  }
  if (target === byId("search")) {
    return SEARCH_KEYS.get(key);
  }
  if (target.matches("select")) {
    return undefined;
  }
  return (target.matches(".row") ? ROW_KEYS : LIST_KEYS).get(key);
}

function pick(member) {
  if (member) {
    select(member);
  }
}

function move(from, by) {
  const shown = shownMembers();
  pick(shown[shown.indexOf(from) + by]);
}

function unfold(member) {
  if (member?.row.ariaExpanded === "false") {
    member.row.ariaExpanded = "true";
  } else if (member?.row.ariaExpanded) {
    move(member, 1);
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
  if (selection()) {
    select(selection());
  } else {
    focusList();
  }
}
