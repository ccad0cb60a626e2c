import { commandButton } from "./buttons.js";
import { byId, counted, make } from "./dom.js";
import { game } from "./game.js";
import { linkTo, listed } from "./links.js";
import { machines, states } from "./states.js";
import { redraw, setText } from "./updates.js";

/** Shows what the page has changed, the states, and the work that waits. */
export function showSidebar() {
  showChanges(game.status.changes);
  showStates(game.status.states);
  showWork(game.status);
}

function showChanges(changes) {
  const lineOf = (change) => [
    make("span", "", describe(change)),
    commandButton("link", "Undo", () => ({ do: "undo", change: change.id })),
  ];
  byId("changes").hidden = changes.length === 0;
  redraw(byId("changes"), changes, () => [
    ...listed("Changed from this page", changes.map(lineOf)),
    changes.length > 1 && commandButton("link", "Undo all", () => ({ do: "undoAll" })),
  ]);
}

function describe(change) {
  const member = game.nodes[change.node] ?? states.get(change.state);
  const link = member && linkTo(member.id);
  const words = {
    pause: "The clock is paused",
    resume: "The clock is resumed",
    scale: `The clock runs at ${change.scale}×`,
    stop: "The frame is stopped",
    freeze: "The recording is frozen",
    hold: [link, " is held"],
    toggle: [link, ` is switched ${change.on ? "on" : "off"}`],
    state: ["The state is ", link],
  };
  return words[change.do];
}

function showStates(all) {
  const current = new Set(all.filter((state) => state.current).map(({ id }) => id));
  redraw(byId("machines"), [], () =>
    listed(
      "States",
      machines.map((machine) => [linkTo(machine.id), make("div", "choices", machine.children.map(choiceOf))]),
    ),
  );
  for (const button of byId("machines").querySelectorAll(".choice")) {
    button.ariaPressed = String(current.has(button.value));
  }
}

function choiceOf({ type, name }) {
  const button = commandButton("choice", name.split(".").at(-1), () => ({ do: "state", state: type }));
  return Object.assign(button, { value: type, title: `Ask for ${name}` });
}

/** The counts change in place, so that the links beside them can be clicked. */
function showWork({ posted, tasks, waiting, dropped }) {
  const lines = [
    { text: counted(tasks, "active task") },
    { text: counted(posted, "posted event") },
    ...waiting.map(({ node, events }) => ({ node, text: `${counted(events, "event")} waiting for ` })),
    ...dropped.map(({ node, steps }) => ({ node, text: `${counted(steps, "step")} dropped by ` })),
  ];
  const itemOf = ({ node }) => [make("span", "count"), game.nodes[node] && linkTo(game.nodes[node].id)];
  const named = lines.map(({ node }) => node);
  redraw(byId("work"), named, () => listed("Work", lines.map(itemOf)));
  for (const [index, count] of byId("work").querySelectorAll(".count").entries()) {
    setText(count, lines[index].text);
  }
}
