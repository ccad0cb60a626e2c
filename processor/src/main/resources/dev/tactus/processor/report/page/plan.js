import { byId } from "./dom.js";

/** The dispatcher's JSON report. Each member also gains its group, children, step number and constraints. */
export const plan = JSON.parse(byId("plan").textContent);

/** All that has a row, by its id: systems and phases, machines and states. A parent comes before what it holds. */
export const members = new Map();

/** The plan's groups, and those that the page adds. An event's group lists its queued handlers as `queued`. */
export const groups = [];

export function addGroup(group) {
  groups.push(Object.assign(group, { children: [], queued: [] }));
  return group;
}

export function addMember(member, group) {
  Object.assign(member, { group, children: [], after: [], before: [], up: members.get(member.parent) });
  members.set(member.id, member);
  (member.up ?? group).children.push(member);
  return member;
}

for (const group of plan.groups) {
  addGroup(group).systems = 0;
  for (const member of group.members) {
    addMember(member, group).step = member.kind === "system" ? ++group.systems : 0;
  }
}

const eventGroups = new Map(groups.filter((group) => group.kind === "event").map((group) => [group.type, group]));

function groupOfEvent({ type, name }) {
  if (!eventGroups.has(type)) {
    eventGroups.set(type, addGroup({ kind: "event", type, name }));
  }
  return eventGroups.get(type);
}

for (const member of members.values()) {
  if (member.queues) {
    groupOfEvent(member.queues).queued.push(member);
  }
}

for (const event of plan.events.filter(({ open }) => open)) {
  groupOfEvent(event).open = true;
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
    states: "States",
    dynamic: "Other code",
  };
  return titles[group.kind];
}

/** Whether a pause skips it, by its own annotation or that of a phase around it. */
export function stopsInPause(member) {
  return [...ancestorsOf(member), member].some((each) => each.pausable);
}
