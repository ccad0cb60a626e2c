import { showDetails, showHelp } from "./details.js";
import { isShown, reveal } from "./filter.js";
import { members } from "./plan.js";

let selected;
let tabStop;

/** Shows and focuses a member, marks those that it is ordered against, and explains it. Back undoes a jump. */
export function select(member, isJump = false) {
  remember(new URLSearchParams({ select: member.id }), isJump && member !== selected);
  unmark();
  selected = member;
  reveal(member);
  mark(member, true);
  showDetails(member);
  announceSelection();
  focusList();
}

export function deselect() {
  unmark();
  selected = undefined;
  showHelp();
  announceSelection();
  remember("", false);
  tabStop?.row.focus();
}

export function selection() {
  return selected;
}

/** The address holds the selection, so that it outlasts a reload and can be sent to someone. */
export function selectFromAddress() {
  const member = members.get(new URLSearchParams(location.hash.slice(1)).get("select"));
  if (member) {
    select(member);
  } else if (selected) {
    deselect();
  }
}

/** A selection that was in view stays so when the list shrinks, as when a notice or the legend opens. */
export function keepSelectionInView(list) {
  let height = list.clientHeight;
  new ResizeObserver(() => {
    const top = selected?.row.getBoundingClientRect().top - list.getBoundingClientRect().top;
    if (top >= 0 && top < height && list.clientHeight < height) {
      selected.row.scrollIntoView({ block: "nearest" });
    }
    height = list.clientHeight;
  }).observe(list);
}

/** The inspector adds to the panel. */
function announceSelection() {
  document.dispatchEvent(new Event("selection"));
}

function remember(fragment, isNewEntry) {
  try {
    history[isNewEntry ? "pushState" : "replaceState"](null, "", `#${fragment}`);
  } catch {
    // Safari refuses when a held key asks too often, and a sandboxed frame always does.
  }
}

/** Tab stops once in the list: at the selection, or at the first row while that is hidden. */
export function placeTabStop() {
  if (tabStop) {
    tabStop.row.tabIndex = -1;
  }
  tabStop = selected && isShown(selected) ? selected : [...members.values()].find(isShown);
  if (tabStop) {
    tabStop.row.tabIndex = 0;
  }
}

export function focusList() {
  placeTabStop();
  tabStop?.row.focus({ preventScroll: true });
  tabStop?.row.scrollIntoView({ block: "nearest" });
}

function unmark() {
  if (selected) {
    mark(selected, false);
  }
}

function mark(member, on) {
  member.row.ariaSelected = String(on);
  member.bar?.classList.toggle("selected", on);
  const related = [...member.after.flatMap((link) => link.first), ...member.before.flatMap((link) => link.second)];
  for (const id of related) {
    members.get(id)?.row.classList.toggle("related", on);
  }
}
