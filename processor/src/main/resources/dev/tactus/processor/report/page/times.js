import { make } from "./dom.js";
import { members } from "./plan.js";

/** Reads a Chrome trace, and gives each member that ran in it its `times`. It throws before it changes anything. */
export function readTrace(text) {
  const events = JSON.parse(text)?.traceEvents;
  if (!Array.isArray(events)) {
    throw new Error("it has no traceEvents");
  }
  const spans = events.filter((event) => event?.ph === "X" && event.dur >= 0);
  const known = spans.filter((span) => members.has(span.args?.id));
  if (known.length === 0) {
    throw new Error("it names none of these systems");
  }
  const frames = spans.filter((span) => span.cat === "frame");
  for (const member of members.values()) {
    member.times = undefined;
  }
  for (const span of known) {
    const member = members.get(span.args.id);
    member.times ??= { calls: 0, total: 0, most: 0, frames: Math.max(1, frames.length) };
    member.times.calls++;
    member.times.total += Number(span.dur);
    member.times.most = Math.max(member.times.most, span.dur);
  }
  return frames.length;
}

/** In microseconds. */
export function costOf(member) {
  return member.times ? member.times.total / member.times.frames : 0;
}

export function duration(micros) {
  return micros >= 1000 ? `${(micros / 1000).toFixed(2)} ms` : `${micros.toFixed(1)} µs`;
}

/** Puts each member's time in a frame on its row, and shades a system by its share of the dearest. */
export function showTimes() {
  const systems = [...members.values()].filter((member) => member.kind === "system");
  const dearest = systems.reduce((most, system) => Math.max(most, costOf(system)), 0);
  for (const member of members.values()) {
    member.row.querySelector(".time")?.remove();
    member.row.style.setProperty("--share", `${(100 * costOf(member)) / (dearest || 1)}%`);
    if (member.times) {
      member.row.append(make("span", "badge time", duration(costOf(member))));
    }
  }
}
