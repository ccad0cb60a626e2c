import { members, plan } from "./plan.js";

const TRACE_VERSION = 1;
const RECORD_AGAIN = "Record it again with this build.";

/** Why a file gives no times, in words for the user. */
export class BadTrace extends Error {}

/**
 * Reads what `Trace.writeTo` wrote. Returns its number of whole `frames`, and the `times` of each member that ran: its
 * `calls`, their `total` and the `most`, and, if it recurs, its mean `perFrame`. All are in microseconds.
 */
export function readTrace(text) {
  const { traceEvents, otherData } = parse(text);
  checkSchedule(otherData);
  const events = traceEvents.filter((event) => event?.cat === "frame" || isCall(event));
  const times = new Map();
  for (const { args } of events.filter(isCall)) {
    const member = members.get(args.id);
    const { calls = 0, total = 0, most = 0 } = times.get(member) ?? {};
    times.set(member, { calls: calls + 1, total: total + args.cost, most: Math.max(most, args.cost) });
  }
  if (times.size === 0) {
    throw new BadTrace("Nothing ran in it. Attach the trace before the frames that you want to see.");
  }
  return { frames: addMeans(times, steadyPart(events, otherData.replacedSpans > 0)), times };
}

function parse(text) {
  let trace;
  try {
    trace = JSON.parse(text);
  } catch {
    throw new BadTrace("It is not a trace, or it is cut short or not in UTF-8. Write one with Trace.writeTo.");
  }
  if (!Array.isArray(trace?.traceEvents) || !trace.otherData?.tactusTraceVersion) {
    throw new BadTrace("It is not a trace from Tactus. Write one with Trace.writeTo.");
  }
  if (trace.otherData.tactusTraceVersion > TRACE_VERSION) {
    throw new BadTrace("It is from a newer Tactus than this page. Build again with that version.");
  }
  return trace;
}

function checkSchedule({ fingerprint, nodes }) {
  if (plan.errors) {
    throw new BadTrace("This schedule did not compile, so no trace can be of it.");
  }
  if (!fingerprint || !Array.isArray(nodes)) {
    throw new BadTrace(`It is from an older Tactus, and does not say which schedule it is of. ${RECORD_AGAIN}`);
  }
  if (fingerprint !== plan.fingerprint || !nodes.every(isAsPlanned)) {
    throw new BadTrace(
      nodes.some((node) => node?.kind === "system" && members.has(node.id))
        ? `It is stale: the schedule's systems, order, timing or threads have changed. ${RECORD_AGAIN}`
        : "It is a trace of another program.",
    );
  }
}

function isAsPlanned(node) {
  const member = members.get(node?.id);
  const isConcurrent = member?.mode === "parallel" || member?.mode === "overlapped";
  return member && member.parent === node.parent && isConcurrent === node.concurrent;
}

function isCall(event) {
  return members.has(event?.args?.id) && Number.isFinite(event.args.cost);
}

/** Leaves out start-up, a frame that lost its beginning, and all that follows the last frame to have ended. */
function steadyPart(events, hasLostSpans) {
  const isFrame = (event) => event.cat === "frame";
  const first = hasLostSpans
    ? events.findIndex(isFrame)
    : events.findLastIndex((event) => members.get(event.args?.id)?.group.kind === "startup");
  return events.slice(first + 1, events.findLastIndex(isFrame) + 1);
}

/** A mean over frames would pass off what ran in only one of them, or on a change of state, as a steady cost. */
function addMeans(times, events) {
  const seen = new Map();
  let frames = 0;
  for (const event of events) {
    if (event.cat === "frame") {
      frames++;
    } else {
      const member = members.get(event.args.id);
      const { sum = 0, first = frames } = seen.get(member) ?? {};
      seen.set(member, { sum: sum + event.args.cost, first, last: frames });
    }
  }
  for (const [member, { sum, first, last }] of seen) {
    if (["frame", "event"].includes(member.group.kind) && (last > first || frames === 1)) {
      times.get(member).perFrame = sum / frames;
    }
  }
  return frames;
}
