import { counted, make } from "./dom.js";

/** Says in a few words each when and how a member runs. */
export function badgesOf(member) {
  const captions = [
    ["error", member.inLoop ? "in the cycle" : member.error && "error"],
    ["parallel", member.mode],
    ["timed", member.timer && rateOf(member.timer)],
    ["timed", member.pausable && "pausable"],
    ["timed", member.queues && `for each ${member.queues.name}`],
    ["gated", member.toggle && `toggle, starts ${member.toggle}`],
    ...(member.states ?? []).map((states) => ["gated", `in ${states.join(" or ")}`]),
    ...(member.conditions ?? []).map(({ method, runsOn }) => ["gated", `${runsOn ? "if" : "unless"} ${method}`]),
    ["", member.priority && `priority ${member.priority}`],
    ["", member.open && "open"],
    ...(member.around ?? []).map((name) => ["", `inside ${name}`]),
  ];
  return captions.filter(([, text]) => text).map(([kind, text]) => make("span", `badge ${kind}`, text));
}

function rateOf(timer) {
  if ("hz" in timer) {
    return `${timer.hz} Hz${timer.maxSteps ? `, up to ${counted(timer.maxSteps, "step")}` : ""}`;
  }
  const interval = "frames" in timer ? counted(timer.frames, "frame") : `${timer.seconds} s`;
  return `${timer.immediately ? "at once and " : ""}every ${interval}`;
}
