import { counted, make } from "./dom.js";
import { members } from "./plan.js";

/** What a member costs in a usual frame, in microseconds. */
export function costOf(member) {
  return member.times?.perFrame ?? 0;
}

/** As the profiler's table writes it. */
export function duration(micros) {
  if (micros < 1) {
    return `${(micros * 1000).toFixed(0)} ns`;
  }
  return micros < 1000 ? `${micros.toFixed(1)} µs` : `${(micros / 1000).toFixed(2)} ms`;
}

export function captionOf({ calls, total, perFrame }) {
  if (perFrame !== undefined) {
    return `${duration(perFrame)} a frame`;
  }
  return calls === 1 ? `${duration(total)} once` : `${duration(total)} in ${counted(calls, "call")}`;
}

/** Gives each member its `times`, puts them on its row, and shades a system by its share of the costliest. */
export function showTimes(times) {
  let costliest = 0;
  for (const member of members.values()) {
    member.times = times.get(member);
    costliest = Math.max(costliest, member.kind === "system" ? costOf(member) : 0);
  }
  for (const member of members.values()) {
    member.row.querySelector(".time")?.remove();
    member.row.style.setProperty("--share", `${(100 * costOf(member)) / (costliest || 1)}%`);
    if (member.times) {
      member.row.append(make("span", `badge time${costOf(member) ? " steady" : ""}`, captionOf(member.times)));
    }
  }
}
