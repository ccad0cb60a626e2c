import { applyFilter } from "./filter.js";
import { game } from "./game.js";
import { addGroup, addMember, ancestorsOf, groups, members } from "./plan.js";
import { selectFromAddress, selection } from "./selection.js";
import { drawGroup, drawMember } from "./timeline.js";

/** Hues this far apart never repeat, and neighbours differ most. */
const GOLDEN_ANGLE = 137.508;

const REASONS = {
  TOGGLE: "switched off",
  STATE: "wrong state",
  CONDITION: "condition",
  PAUSED: "paused",
  NOT_DUE: "not due",
  NO_EVENT: "no event",
  NOTHING_TO_COMMIT: "nothing to commit",
  HELD: "held",
};

/** What a healthy system is skipped for between its runs. */
const ROUTINE_REASONS = ["NOT_DUE", "NO_EVENT", "NOTHING_TO_COMMIT"];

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

/**
 * Why a member was last skipped, if it ever was: the `text`, the `frame`, and the member `at` which the frame turned
 * away, which may be a phase around it. It `isOff` while that is known to last, and is no routine.
 */
export function lastSkipOf(member) {
  const skipped = [...ancestorsOf(member), member].filter(({ figures }) => figures?.skipped);
  const laterFirst = (one, other) => other.figures.skippedFrame - one.figures.skippedFrame;
  const at = skipped.sort(laterFirst).find(isOff) ?? skipped[0];
  const text = at && (isStopped(at) && game.status.stopped ? "stopped" : REASONS[at.figures.skipped]);
  return at && { at, text, frame: at.figures.skippedFrame, isOff: isOff(at) && !game.status.frozen };
}

function isOff(member) {
  const { skipped, skippedFrame, ranFrame } = member.figures;
  return skippedFrame > ranFrame && !ROUTINE_REASONS.includes(skipped) && !isStopped(member);
}

/** The inspector gives one reason for a hold and for a stop of the whole frame. */
function isStopped(member) {
  return member.figures.skipped === "HELD" && !isHeld(member);
}

export function isHeld({ node }) {
  return game.status.held.includes(node.index);
}

export function isSwitchedOff({ node }) {
  return game.status.off.includes(node.index);
}
