import { applyFilter } from "./filter.js";
import { game } from "./game.js";
import { addGroup, addMember, ancestorsOf, groups, members } from "./plan.js";
import { selectFromAddress, selection } from "./selection.js";
import { drawGroup, drawMember } from "./timeline.js";

/** Hues this far apart never repeat, and neighbours differ most. */
const GOLDEN_ANGLE = 137.508;

/** What a row stands for, where its name does not say it all. */
const MEANINGS = {
  condition: "The calls of this condition, for all the systems and phases that it gates.",
  deferred: "The changes that this code has handed to Deferred, as they apply.",
  blend: "The engine's blend of this system, which follows its fixed steps.",
};

let hue = 0;

/** Pairs the inspector's nodes with members, each of which gains its `node` and `hue`. The list only ever grows. */
export function addNodes(nodes) {
  const fresh = nodes.slice(game.nodes.length);
  for (const node of fresh) {
    const index = game.nodes.length;
    const member = node.name === undefined ? members.get(node.id) : addDynamic(node, index);
    hue = member.kind === "system" ? (hue + GOLDEN_ANGLE) % 360 : hue;
    Object.assign(member, { node: { ...node, index }, hue: Math.round(hue) });
    member.row.style.setProperty("--hue", member.hue);
    game.nodes.push(member);
  }
  if (fresh.some((node) => node.name !== undefined)) {
    applyFilter();
    if (!selection()) {
      selectFromAddress();
    }
  }
}

/** Gives a row to code that the schedule does not list, such as a task. */
function addDynamic({ id, name, kind, parent }, index) {
  const phase = game.nodes[parent];
  const fields = {
    id: members.has(id) ? `${id} ${index}` : id,
    name,
    kind: "system",
    doc: MEANINGS[kind],
    parent: phase?.id,
    place: { rule: "dynamic" },
    badges: kind === "unlisted" ? [{ kind: "note", text: kind }] : [],
  };
  const member = addMember(fields, phase?.group ?? dynamicGroup());
  const holder = phase ?? member.group;
  holder.inside.append(drawMember(member));
  holder.inside.hidden = false;
  for (const outer of ancestorsOf(member)) {
    outer.empty = false;
    outer.row.classList.remove("empty");
  }
  return member;
}

function dynamicGroup() {
  let group = groups.find(({ kind }) => kind === "dynamic");
  if (!group) {
    group = addGroup({ kind: "dynamic" });
    drawGroup(group);
  }
  return group;
}

/** Gives each member that has been reached its `figures`. */
export function takeRows({ frames, rows }) {
  game.window = frames;
  for (const row of rows) {
    Object.assign(game.nodes[row.node] ?? {}, { figures: row });
  }
}
