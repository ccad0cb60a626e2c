import { badgesOf } from "./badges.js";
import { byId, make } from "./dom.js";
import { plan, runsOf, titleOf } from "./plan.js";

/** Draws each group as a tree. A member gains its `row`, and the `box` that holds that and its children. */
export function drawTimeline() {
  for (const group of plan.groups) {
    const tree = make("div", "", drawChildren(group.children));
    tree.role = "tree";
    tree.ariaLabel = titleOf(group);
    group.box = make("section", "", make("h2", "", titleOf(group)), tree);
    byId("groups").append(group.box);
  }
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

function drawMember(member) {
  const isSystem = member.kind === "system";
  const lead = isSystem ? make("span", "step", String(member.step)) : make("span", "fold");
  const row = make("div", `row ${member.kind}`, lead, make("span", "name", member.name), badgesOf(member));
  row.classList.toggle("empty", Boolean(member.empty));
  row.classList.toggle("loop", Boolean(member.inLoop || member.error));
  row.role = "treeitem";
  row.tabIndex = -1;
  row.dataset.id = member.id;
  member.row = row;
  member.box = row;
  if (!isSystem) {
    const children = make("div", member.timer ? "children timed" : "children", drawChildren(member.children));
    children.role = "group";
    row.ariaExpanded = "true";
    member.box = make("div", "", row, children);
  }
  return member.box;
}
