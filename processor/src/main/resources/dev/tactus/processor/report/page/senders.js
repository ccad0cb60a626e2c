import { members, plan } from "./plan.js";

const supertypes = new Map(plan.events.map((event) => [event.type, event.supertypes]));

/** The event that a member handles, if there is one. */
export function eventOf(member) {
  return member.queues ?? (member.group.kind === "event" ? member.group : undefined);
}

/**
 * Who can send an event: the `systems` that take an `Events` for it, and the `classes` whose constructors do. Which of
 * such a class's systems uses it, the build cannot tell.
 */
export function sendersOf({ type }) {
  const isA = (one, other) => one === other || supertypes.get(one)?.includes(other);
  const systems = new Set();
  const classes = new Map();
  for (const member of members.values()) {
    for (const { event, as } of member.takes ?? []) {
      if (event && (isA(event, type) || isA(type, event))) {
        const owner = member.name.slice(0, member.name.lastIndexOf("."));
        if (as !== "constructor") {
          systems.add(member);
        } else if (!classes.has(owner)) {
          classes.set(owner, member);
        }
      }
    }
  }
  return { systems: [...systems], classes };
}

/** The systems and phases that an event sets off, queued ones too. */
export function handlersOf(type) {
  const types = [type, ...(supertypes.get(type) ?? [])];
  return [...members.values()].filter((each) => types.includes(eventOf(each)?.type) && (each.queues || !each.up));
}
