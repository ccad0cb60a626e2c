import { byId } from "./dom.js";

/** The dispatcher's JSON report. Each member also gains its group, children, step number and constraints. */
export const plan = JSON.parse(byId("plan").textContent);

/** Every system and phase by its id, in the order of the timeline. */
export const members = new Map();

for (const group of plan.groups) {
  let steps = 0;
  Object.assign(group, { children: [], queued: [], hasTrigger: ["event", "enter", "exit"].includes(group.kind) });
  for (const member of group.members) {
    Object.assign(member, { group, children: [], after: [], before: [], up: members.get(member.parent) });
    member.step = member.kind === "system" ? ++steps : 0;
    members.set(member.id, member);
    (member.up ?? group).children.push(member);
  }
  group.systems = steps;
}

/** The plan's groups, and one for each event that has only queued handlers. A group lists those as `queued`. */
export const groups = [...plan.groups];

const eventGroups = new Map(groups.filter((group) => group.kind === "event").map((group) => [group.type, group]));
for (const member of members.values()) {
  if (member.queues) {
    if (!eventGroups.has(member.queues.type)) {
      groups.push({ ...member.queues, kind: "event", children: [], queued: [] });
      eventGroups.set(member.queues.type, groups.at(-1));
    }
    eventGroups.get(member.queues.type).queued.push(member);
  }
}

for (const link of plan.orderings) {
  for (const id of link.second) {
    members.get(id)?.after.push(link);
  }
  for (const id of link.first) {
    members.get(id)?.before.push(link);
  }
}

for (const id of (plan.loops ?? []).flat().flatMap((link) => [...link.first, ...link.second])) {
  Object.assign(members.get(id) ?? {}, { inLoop: true });
}

for (const error of plan.errors ?? []) {
  for (const id of error.members) {
    members.get(id).error = error.message;
  }
}

/** Splits children into runs: the systems of one parallel section together, and every other child alone. */
export function runsOf(children) {
  const runs = [];
  for (const child of children) {
    if (child.section && runs.at(-1)?.[0].section === child.section) {
      runs.at(-1).push(child);
    } else {
      runs.push([child]);
    }
  }
  return runs;
}

export function ancestorsOf(member) {
  return member.up ? [...ancestorsOf(member.up), member.up] : [];
}

export function titleOf(group) {
  const titles = {
    frame: "Every frame",
    startup: "Start-up",
    shutdown: "Shutdown",
    event: `On the event ${group.name}`,
    enter: `On entering ${group.name}`,
    exit: `On leaving ${group.name}`,
  };
  return titles[group.kind];
}
