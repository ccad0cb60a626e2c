import { game } from "./game.js";
import { ancestorsOf } from "./plan.js";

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

/**
 * Why a member was last skipped, if it ever was: the `text`, the `frame`, and the member `at` which the frame turned
 * away, which may be a phase around it. It `isOff` while that is known to last, and is no routine.
 */
export function lastSkipOf(member) {
  if (game.status.failed.includes(member.node.index)) {
    return { at: member, text: "off after an error", isOff: true };
  }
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
