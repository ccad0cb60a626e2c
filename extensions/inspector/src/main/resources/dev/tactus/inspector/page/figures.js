import { byId, make } from "./dom.js";
import { size } from "./formats.js";
import { duration } from "./times.js";
import { redraw } from "./updates.js";

/** Sums up the frames above their chart. */
export function showFigures(frames, budget) {
  const figures = frames.length > 0 ? figuresOf(frames, budget).filter(Boolean) : [];
  redraw(byId("figures"), figures, () =>
    figures.map(([value, label, kind]) => make("div", kind, make("dt", "", label), make("dd", "", value))),
  );
}

function figuresOf(frames, budget) {
  const sum = (partOf) => frames.reduce((total, frame) => total + partOf(frame), 0);
  const times = frames.map(({ time }) => time).sort((one, other) => one - other);
  const over = times.filter((time) => time > budget).length;
  const [first, last] = [frames[0], frames.at(-1)];
  const rate = (1e6 * (last.n - first.n)) / (last.start - first.start);
  const stall = stallOf(frames, budget);
  return [
    rate > 0 && [rate.toFixed(rate < 10 ? 1 : 0), "fps"],
    [duration(times[times.length >> 1]), "median", "within"],
    [duration(times.at(-1)), "slowest"],
    [String(over), "over budget", over > 0 ? "over" : ""],
    stall && [duration(stall.time), `gap before frame ${stall.n}`],
    last.gc >= 0 && [`${Math.round(sum(({ gc, gcBefore }) => gc + gcBefore) / 1000)} ms`, "collector", "collector"],
    last.bytes >= 0 && [size(sum(({ bytes }) => Math.max(0, bytes)) / frames.length), "garbage / frame", "garbage"],
  ];
}

/** The longest time between two frames, if it is over the budget and over twice the usual wait. */
function stallOf(frames, budget) {
  const gaps = frames
    .slice(1)
    .map(({ n, start }, index) => ({ n, time: start - frames[index].start - frames[index].time }))
    .filter(({ n }, index) => n === frames[index].n + 1)
    .sort((one, other) => one.time - other.time);
  const longest = gaps.at(-1);
  return longest?.time > Math.max(budget, 2 * gaps[gaps.length >> 1]?.time) && longest;
}
