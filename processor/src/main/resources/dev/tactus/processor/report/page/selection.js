import { showDetails } from "./details.js";
import { ancestorsOf, members } from "./plan.js";

let selected;

/** Marks a member and those that it is ordered against, and explains it. */
export function select(member) {
  if (selected) {
    mark(selected, false);
  }
  selected = member;
  for (const phase of ancestorsOf(member)) {
    phase.row.ariaExpanded = "true";
  }
  mark(member, true);
  showDetails(member);
  member.row.focus({ preventScroll: true });
  member.row.scrollIntoView({ block: "nearest" });
}

export function selection() {
  return selected;
}

function mark(member, on) {
  member.row.ariaSelected = String(on);
  member.bar?.classList.toggle("selected", on);
  const related = [...member.after.flatMap((link) => link.first), ...member.before.flatMap((link) => link.second)];
  for (const id of related) {
    members.get(id)?.row.classList.toggle("related", on);
  }
}

/** The members that are neither filtered out nor folded away. */
export function shownMembers() {
  return [...members.values()].filter((member) => member.row.offsetParent !== null);
}
