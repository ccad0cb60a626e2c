import { badgesOf, drawBadge } from "./badges.js";
import { byId, make } from "./dom.js";
import { groups, runsOf, titleOf } from "./plan.js";

/** Draws each group as a tree. A member gains its `row`, and the `box` that holds that and its children. */
export function drawTimeline() {
  groups.forEach(drawGroup);
}

/** A group gains its `box`, and the element that its rows lie `inside`. So does a member that holds others. */
export function drawGroup(group) {
  const open = group.open && drawBadge({ kind: "note", text: "open to subscribers" });
  group.inside = make("div", "", drawChildren(group.children));
  group.inside.role = "tree";
  group.inside.ariaLabel = titleOf(group);
  group.inside.hidden = group.children.length === 0;
  const heading = make("h2", "", titleOf(group), open && " ", open);
  group.box = make("section", "", heading, group.inside, group.queued.map(drawPointer));
  byId("groups").append(group.box);
}

/** A queued handler's row is in its phase, so under its event it gains a `pointer` to that. */
function drawPointer(member) {
  const place = member.up && make("span", "badge timing", `queued, runs in ${member.up.name}`);
  member.pointer = make("button", "pointer", make("span", "name", member.name), place);
  member.pointer.dataset.target = member.id;
  member.pointer.tabIndex = -1;
  return member.pointer;
}

function drawChildren(children) {
  return runsOf(children).map((run) => {
    if (!run[0].section) {
      return drawMember(run[0]);
    }
    const section = make("div", "section", run.map(drawMember));
    section.role = "group";
    section.ariaLabel = "At once";
    return section;
  });
}

export function drawMember(member) {
  const isLeaf = member.kind !== "phase" && member.children.length === 0;
  const lead = isLeaf ? make("span", "step", String(member.step || "")) : make("span", "fold");
  const row = make(
    "div",
    `row ${member.kind}`,
    lead,
    make("span", "name", member.name),
    badgesOf(member).map(drawBadge),
  );
  row.classList.toggle("empty", Boolean(member.empty));
  row.classList.toggle("loop", Boolean(member.inLoop || member.error));
  row.role = "treeitem";
  row.ariaSelected = "false";
  row.tabIndex = -1;
  row.dataset.id = member.id;
  member.row = row;
  member.box = row;
  if (!isLeaf) {
    member.inside = make("div", member.timer ? "children timed" : "children", drawChildren(member.children));
    member.inside.role = "group";
    row.ariaExpanded = "true";
    member.box = make("div", "", row, member.inside);
  }
  return member.box;
}
