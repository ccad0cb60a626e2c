import { actionButton, commandButton } from "./buttons.js";
import { byId, counted, make } from "./dom.js";
import { size } from "./formats.js";
import { chooseFrame } from "./frame.js";
import { game } from "./game.js";
import { linkTo, listed } from "./links.js";
import { buttonsOf, showButtons } from "./rows.js";
import { selection } from "./selection.js";
import { lastSkipOf } from "./skips.js";
import { duration } from "./times.js";
import { redraw, setText } from "./updates.js";

/** The elements that the inspector has added to the panel of the selection. */
let added;

export function startPanel() {
  document.addEventListener("selection", () => {
    added = undefined;
    if (game.status) {
      showPanel();
    }
  });
}

/** Adds what is known of the running game to the panel of the selected member. */
export function showPanel() {
  const member = selection();
  if (member?.node) {
    added ??= addTo(member);
    showButtons(member, added);
    showFacts(member, added);
  } else if (member?.kind === "state") {
    added ??= insert(commandButton("hold", "Ask for this state", () => ({ do: "state", state: member.type })));
  }
}

function insert(...parts) {
  const section = make("div", "now", parts);
  byId("details").querySelector("h3").before(section);
  return section;
}

function addTo(member) {
  const parts = { ...buttonsOf(member), cost: make("span"), garbage: make("span"), most: make("span") };
  Object.assign(parts, { skip: make("span"), cause: make("span") });
  parts.frame = actionButton("link", "", () => chooseFrame(member.figures.mostFrame));
  insert(
    make("div", "buttons", parts.hold, parts.toggle && make("label", "", parts.toggle, " Its toggle")),
    ...listed("Now", [[parts.cost], [parts.garbage], [parts.most, parts.frame], [parts.skip, parts.cause]]),
  );
  return parts;
}

function showFacts(member, parts) {
  const { calls, time, bytes, most, mostFrame } = member.figures ?? {};
  const frames = `the latest ${counted(game.window, "frame")}`;
  const skip = lastSkipOf(member);
  const isAround = skip && skip.at !== member;
  setText(
    parts.cost,
    calls ? `${duration(time)} a frame, from ${counted(calls, "call")} in ${frames}` : `No call in ${frames}`,
  );
  const garbage = bytes > 0 ? `${size(bytes)} of garbage a frame` : "No garbage";
  setText(parts.garbage, calls && bytes >= 0 ? garbage : "");
  setText(parts.most, calls ? `Its longest call took ${duration(most)}, in ` : "");
  setText(parts.frame, calls ? `frame ${mostFrame}` : "");
  parts.frame.hidden = !calls;
  const when = skip?.isOff ? "Skipped now" : `Last skipped in frame ${skip?.frame}`;
  setText(parts.skip, skip ? `${when}: ${skip.text}${isAround ? ", with " : ""}` : "");
  redraw(parts.cause, isAround && skip.at.id, () => [isAround && linkTo(skip.at.id)]);
}
