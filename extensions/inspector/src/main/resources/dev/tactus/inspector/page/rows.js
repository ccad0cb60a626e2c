import { commandButton } from "./buttons.js";
import { counted, make } from "./dom.js";
import { percent, size } from "./formats.js";
import { game } from "./game.js";
import { isHeld, isSwitchedOff, lastSkipOf } from "./skips.js";
import { states } from "./states.js";
import { duration } from "./times.js";
import { setText } from "./updates.js";

/** The node before which the stepper stood when the list last followed it. */
let shownNext;

/** Puts its figures, its marks and its buttons on the row of each member. */
export function showRows() {
  const { status, nodes } = game;
  const most = (key) =>
    nodes.reduce((top, { kind, figures }) => Math.max(top, kind === "system" ? (figures?.[key] ?? 0) : 0), 0);
  const scales = { time: most("time"), bytes: most("bytes") };
  const marks = new Map([
    ...status.dropped.map(({ node, steps }) => [node, ["error", `${counted(steps, "step")} dropped`]]),
    ...status.waiting.map(({ node, events }) => [node, ["timing", `${events.toLocaleString("en")} waiting`]]),
    [status.next, ["next", "next"]],
    ...(game.hang?.threads ?? []).map(({ node }) => [node, ["error", "hung"]]),
  ]);
  for (const member of nodes) {
    member.cells ??= addCells(member);
    showFigures(member, scales);
    showSkip(member);
    showButtons(member, member.cells);
    const [kind, text] = marks.get(member.node.index) ?? [];
    member.cells.mark.className = text ? `badge ${kind}` : "";
    setText(member.cells.mark, text ?? "");
    member.row.classList.toggle("next", status.next === member.node.index);
  }
  if (status.next !== shownNext) {
    shownNext = status.next;
    nodes[shownNext]?.row.scrollIntoView({ block: "nearest" });
  }
  for (const { id, current } of status.states) {
    states.get(id)?.row.classList.toggle("current", current);
  }
}

function addCells(member) {
  const cells = { mark: make("span"), ...buttonsOf(member) };
  for (const name of ["skip", "cost", "most", "bytes"]) {
    cells[name] = make("span", name);
  }
  for (const button of [cells.hold, cells.toggle].filter(Boolean)) {
    // Tab stops once in the list. The panel has the same buttons.
    button.tabIndex = -1;
  }
  const buttons = make("span", "buttons", cells.toggle, cells.hold);
  const label = make("span", "label", [...member.row.children].slice(1), cells.mark);
  member.row.append(label, make("span", "cells", cells.skip, cells.cost, cells.most, cells.bytes, buttons));
  return cells;
}

/** The `hold` and `toggle` buttons of a member, as far as it can be held or has a toggle. */
export function buttonsOf(member) {
  const { index: node, holdable, toggle } = member.node;
  const holding = () => ({ do: isHeld(member) ? "release" : "hold", node });
  const flipping = () => ({ do: "toggle", node, on: isSwitchedOff(member) });
  return {
    hold: holdable && commandButton("hold", "", holding),
    toggle: toggle && Object.assign(commandButton("toggle", "", flipping), { role: "switch", ariaLabel: "Its toggle" }),
  };
}

export function showButtons(member, { hold, toggle }) {
  if (hold) {
    setText(hold, isHeld(member) ? "Release" : "Hold");
    hold.classList.toggle("on", isHeld(member));
  }
  if (toggle) {
    toggle.ariaChecked = String(!isSwitchedOff(member));
  }
}

function showFigures({ kind, figures, cells }, scales) {
  const { calls, time = 0, most = 0, bytes = 0 } = figures ?? {};
  setText(cells.cost, calls ? duration(time) : "");
  setText(cells.most, calls ? duration(most) : "");
  setText(cells.bytes, bytes > 0 ? size(bytes) : "");
  cells.most.classList.toggle("over", most > game.status.budget && kind === "system");
  if (kind === "system") {
    cells.cost.style.setProperty("--share", percent(time / (scales.time || 1)));
    cells.bytes.style.setProperty("--share", percent(Math.max(0, bytes) / (scales.bytes || 1)));
  }
}

/** A routine skip of a phase is shown on the phase alone, and one from before the kept frames only in the panel. */
function showSkip(member) {
  const skip = lastSkipOf(member);
  const isRecent = skip?.at === member && skip.frame >= (game.frames[0]?.n ?? 0);
  setText(member.cells.skip, skip?.isOff || isRecent ? skip.text : "");
  member.row.classList.toggle("off", Boolean(skip?.isOff));
}
