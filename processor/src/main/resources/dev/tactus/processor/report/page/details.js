import { badgesOf, drawBadge } from "./badges.js";
import { byId, counted, make } from "./dom.js";
import { linksTo, linkTo, listed } from "./links.js";
import { ancestorsOf, plan, stopsInPause, titleOf } from "./plan.js";
import { eventOf, handlersOf, sendersOf } from "./senders.js";
import { changeOf, gatesOf, usersOf } from "./states.js";
import { captionOf, duration } from "./times.js";

export function showHelp() {
  const keys = [
    ["/", "search, then Enter for the best match"],
    ["↓ ↑", "next and previous"],
    ["→ ←", "open and close a phase"],
    ["Enter", "select the row"],
    ["Esc", "clear the search"],
  ];
  byId("details").className = "help";
  byId("details").replaceChildren(
    make("p", "", "Pick a system or phase to see why it runs where it does."),
    ...listed(
      "Keys",
      keys.map(([key, meaning]) => [make("kbd", "", key), ` ${meaning}`]),
    ),
  );
}

/** Says why a member is where it is. */
export function showDetails(member) {
  const parts = [
    make("h2", "", member.name),
    make("small", "", member.source ?? member.type ?? member.id.replace(/:machine$/, "")),
    member.doc && make("p", "doc", member.doc),
    member.error && make("pre", "problem", member.error),
    ...(member.group.kind === "states" ? aboutStates(member) : aboutScheduled(member)),
    Object.assign(make("button", "close", "×"), { ariaLabel: "Close" }),
  ];
  byId("details").className = "";
  byId("details").replaceChildren(...parts.filter(Boolean));
  byId("details").scrollTop = 0;
}

function aboutScheduled(member) {
  const takes = member.takes ?? [];
  return [
    ...listed("Time", timesOf(member)),
    ...listed("When it runs", whenOf(member)),
    ...listed("Sent by", sentBy(member)),
    ...listed("Place", [pathOf(member), placeOf(member)]),
    ...listed(
      "Runs after",
      member.after.map((link) => constraintOf(link, link.first)),
    ),
    ...listed(
      "Runs before",
      member.before.map((link) => constraintOf(link, link.second)),
    ),
    ...listed("Order", orderOf(member)),
    ...listed("Sends", takes.filter(isSent).map(describeSending)),
    ...listed("Takes", takes.filter((value) => !value.writes && !isSent(value)).map(describeValue)),
    ...listed("Writes", takes.filter((value) => value.writes).map(describeValue)),
  ];
}

function aboutStates(member) {
  const links = (all) => [all.length > 0 && linksTo(all.map(({ id }) => id))];
  if (member.kind === "machine") {
    return [
      ...listed("States", links(member.children)),
      ...listed("Starts in", [linkTo(member.children[0].id)]),
      ...listed("Exists only in", [member.up && linkTo(member.up.id)]),
    ];
  }
  const { gated, enter, exit } = usersOf(member);
  return [
    ...listed("Machine", [linkTo(member.up.id)]),
    ...listed("Machines inside it", links(member.children)),
    ...listed("On entering", links(enter)),
    ...listed("Runs in it", links(gated)),
    ...listed("On leaving", links(exit)),
  ];
}

/** Its own badges, and the timing and gates that it has from the phases around it. */
function whenOf(member) {
  const spaced = (badges) => badges.flatMap((badge) => [drawBadge(badge), " "]);
  const inherited = ancestorsOf(member)
    .reverse()
    .map((phase) => [phase, badgesOf(phase).filter(({ kind }) => kind === "timing" || kind === "gate")])
    .filter(([, badges]) => badges.length > 0)
    .map(([phase, badges]) => [...spaced(badges), "from ", linkTo(phase.id)]);
  const named = [changeOf(member) ?? [], ...gatesOf(member)].flat().map(({ id }) => id);
  const state = named.length > 0 ? [named.length === 1 ? "State: " : "States: ", ...linksTo(named)] : [];
  return [paceOf(member), spaced(badgesOf(member)), ...inherited, state].filter((item) => item.length > 0);
}

/** Timers within timers have no one rate, and are left to their badges. */
function paceOf(member) {
  const timers = [...ancestorsOf(member), member].map((each) => each.timer).filter(Boolean);
  const { kind, name } = member.group;
  const facts = [
    member.queues && `runs once for each ${member.queues.name} that waits when its turn comes`,
    kind === "event" && `runs when ${name} is fired, or in the frame after it is posted`,
    timers.length === 1 && timers[0].hz && !member.queues && `runs at ${timers[0].hz} Hz`,
    (kind === "frame" || kind === "event") && stopsInPause(member) && "stops in a pause",
    kind === "frame" && member.kind === "system" && !stopsInPause(member) && "goes on in a pause",
  ].filter(Boolean);
  const senders = kind === "event" && !stopsInPause(member) ? sendersOf(member.group) : undefined;
  const rests = senders?.classes.size === 0 && senders.systems.length > 0 && senders.systems.every(stopsInPause);
  const pause = rests ? " Every system that sends it stops in a pause." : "";
  return facts.length > 0 ? `It ${facts.join(" and ")}.${pause}` : "";
}

function sentBy(member) {
  if (!eventOf(member)) {
    return [];
  }
  const { systems, classes } = sendersOf(eventOf(member));
  const found = [
    ...(systems.length > 0 ? [linksTo(systems.map(({ id }) => id))] : []),
    ...[...classes].map(([name, { id }]) => ["the class ", linkTo(id, name), ", whose constructor takes a sender"]),
  ];
  return found.length > 0 ? found : ["No system takes a sender of it, so it comes through the dispatcher."];
}

function isSent(value) {
  return value.kind === "events" && value.as !== "constructor";
}

function describeSending({ name, event }) {
  const handlers = handlersOf(event).map(({ id }) => id);
  return [make("code", "", name), ...(handlers.length > 0 ? [" to ", ...linksTo(handlers)] : [])];
}

function pathOf(member) {
  return [titleOf(member.group), ...ancestorsOf(member).flatMap((phase) => [" › ", linkTo(phase.id)])];
}

function placeOf({ place }) {
  const reasons = {
    top: "It is the top of its group.",
    pipeline: `Listed by ${place.declaration}.`,
    annotation: `Placed by ${place.declaration}.`,
    constraint: `Placed beside the phase that ${place.declaration} names.`,
    default: "No annotation places it, so it has the default place.",
    dynamic: "It has no turn of its own in the schedule, and got this row when it first ran.",
  };
  return [reasons[place.rule], place.source && make("small", "", place.source)];
}

function constraintOf(link, ids) {
  return [...linksTo(ids), make("small", "", link.declaration, link.source && `, in ${link.source}`)];
}

function orderOf(member) {
  if (["top", "pipeline", "dynamic"].includes(member.place.rule)) {
    return [];
  }
  const beside = member.group.members.filter(
    (other) => member.section && other.section === member.section && other !== member,
  );
  const tieBreak = plan.shuffle ? `the shuffle with seed ${plan.shuffle}` : "the order of the @Schedule list";
  return [
    ...(beside.length > 0 ? [["At once with ", ...linksTo(beside.map((other) => other.id))]] : []),
    `What no constraint settles goes by priority, and then by ${tieBreak}.`,
  ];
}

function describeValue(value) {
  const kinds = {
    each: "each element of",
    instance: "the instance of",
    root: "the root",
    missing: "missing:",
  };
  const roles = { this: "which it runs on", constructor: "given to its constructor" };
  const name = value.kind === "events" ? `Events<${value.name}>` : value.name;
  const note = [value.type, value.as && roles[value.as]].filter(Boolean).join(", ");
  return [kinds[value.kind] && `${kinds[value.kind]} `, make("code", "", name), note && make("small", "", note)];
}

function timesOf(member) {
  if (!member.times) {
    return [];
  }
  const { calls, total, most } = member.times;
  const scope =
    member.kind === "phase" ? ", with all that it sets off" : member.mode === "parallel" ? ", over all threads" : "";
  return [
    captionOf(member.times) + scope,
    ...(calls > 1 ? [`${counted(calls, "call")}: mean ${duration(total / calls)}, at most ${duration(most)}`] : []),
  ];
}
