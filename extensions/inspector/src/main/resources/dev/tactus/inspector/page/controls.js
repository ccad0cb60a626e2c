import { byId, counted, make } from "./dom.js";
import { command, game, request } from "./game.js";
import { redraw, setText } from "./updates.js";

const SCALES = [0.1, 0.25, 0.5, 1, 2, 4];

/** A game that has run no frame for this long is said to be idle, as when its window is minimised. */
const IDLE_MILLIS = 2000;

let latestFrame;
let isIdle = false;
let idleTimer;

export function startControls() {
  for (const [id, commandOf] of [
    ["stop", ({ stopped }) => (stopped ? "continue" : "stop")],
    ["step-frame", () => "stepFrame"],
    ["step-system", () => "stepSystem"],
    ["pause", ({ paused }) => (paused ? "resume" : "pause")],
    ["freeze", ({ frozen }) => (frozen ? "thaw" : "freeze")],
  ]) {
    byId(id).addEventListener("click", () => command({ do: commandOf(game.status) }));
  }
  byId("scale").addEventListener("change", ({ target }) => command({ do: "scale", scale: Number(target.value) }));
  byId("save").addEventListener("click", saveTrace);
}

export function showControls() {
  const { stopped, paused, frozen, scale } = game.status;
  for (const controls of document.querySelectorAll(".controls")) {
    controls.disabled = !game.isConnected;
  }
  for (const [id, isOn, off, on] of [
    ["stop", stopped, "Stop", "Continue"],
    ["pause", paused, "Pause the clock", "Resume the clock"],
    ["freeze", frozen, "Freeze", "Record"],
  ]) {
    setText(byId(id), isOn ? on : off);
    byId(id).classList.toggle("on", isOn);
  }
  // The game may set a scale that the list lacks.
  const scales = [...new Set([...SCALES, scale])].sort((one, other) => one - other);
  const optionOf = (value) =>
    Object.assign(make("option", "", `${Number(value.toPrecision(3))}×`), { value, selected: value === scale });
  redraw(byId("scale"), scale, () => scales.map(optionOf));
  byId("scale").classList.toggle("on", scale !== 1);
  watchForIdling(game.status.frame);
  const [kind, text] = activityOf(game.status);
  byId("activity").className = kind;
  setText(byId("activity"), text);
}

function activityOf({ frame, stopped, next, pending }) {
  if (!game.isConnected) {
    return ["gone", "not connected"];
  }
  if (game.hang) {
    return ["hung", "hung"];
  }
  if (isIdle && pending > 0) {
    return ["stopped", `${counted(pending, "command")} waiting for the game's next frame`];
  }
  if (stopped) {
    return ["stopped", game.nodes[next] ? `stopped before ${game.nodes[next].name}` : "stopped"];
  }
  const latest = `frame ${frame.toLocaleString("en")}`;
  return frame === 0 ? ["gone", "no frame yet"] : isIdle ? ["gone", `idle since ${latest}`] : ["running", latest];
}

function watchForIdling(frame) {
  if (frame !== latestFrame) {
    latestFrame = frame;
    isIdle = false;
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => {
      isIdle = true;
      showControls();
    }, IDLE_MILLIS);
  }
}

async function saveTrace() {
  const text = await request("trace");
  if (text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(make("a"), { href, download: `${byId("name").textContent}-trace.json` }).click();
    URL.revokeObjectURL(href);
  }
}
