import { badgesOf, drawBadge } from "./badges.js";
import { byId, counted, make } from "./dom.js";
import { ancestorsOf, members, plan, titleOf } from "./plan.js";
import { captionOf, duration } from "./times.js";

const MOST_LINKS = 30;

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
    make("small", "", member.source ?? member.id),
    member.doc && make("p", "doc", member.doc),
    member.error && make("pre", "problem", member.error),
    ...listed("Time", timesOf(member)),
    ...listed("When it runs", whenOf(member)),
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
    ...listed("Takes", (member.takes ?? []).filter((value) => !value.writes).map(describeValue)),
    ...listed("Writes", (member.takes ?? []).filter((value) => value.writes).map(describeValue)),
    Object.assign(make("button", "close", "×"), { ariaLabel: "Close" }),
  ];
  byId("details").className = "";
  byId("details").replaceChildren(...parts.filter(Boolean));
  byId("details").scrollTop = 0;
}

/** Its own badges, and the timing and gates that it has from the phases around it. */
function whenOf(member) {
  const spaced = (badges) => badges.flatMap((badge) => [drawBadge(badge), " "]);
  const inherited = ancestorsOf(member)
    .reverse()
    .map((phase) => [phase, badgesOf(phase).filter(({ kind }) => kind === "timing" || kind === "gate")])
    .filter(([, badges]) => badges.length > 0)
    .map(([phase, badges]) => [...spaced(badges), "from ", linkTo(phase.id)]);
  return [paceOf(member), spaced(badgesOf(member)), ...inherited].filter((item) => item.length > 0);
}

/** Timers within timers have no one rate, and are left to their badges. */
function paceOf(member) {
  const path = [...ancestorsOf(member), member];
  const timers = path.map((each) => each.timer).filter(Boolean);
  const canPause = member.group.kind === "frame" || member.group.kind === "event";
  const stops = path.some((each) => each.pausable);
  const facts = [
    timers.length === 1 && timers[0].hz && !member.queues && `runs at ${timers[0].hz} Hz`,
    canPause && (stops ? "stops in a pause" : member.kind === "system" && "goes on in a pause"),
  ].filter(Boolean);
  return facts.length > 0 ? `It ${facts.join(" and ")}.` : "";
}

function listed(heading, items) {
  return items.length === 0
    ? []
    : [
        make("h3", "", heading),
        make(
          "ul",
          "",
          items.map((item) => make("li", "", item)),
        ),
      ];
}

function linkTo(id) {
  const link = make("button", "link", members.get(id)?.name ?? id);
  link.dataset.id = id;
  return link;
}

function linksTo(ids) {
  const shown = ids.slice(0, MOST_LINKS).flatMap((id, index) => [index > 0 && ", ", linkTo(id)]);
  return [...shown, ids.length > MOST_LINKS && ` and ${ids.length - MOST_LINKS} more`];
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
  };
  return [reasons[place.rule], place.source && make("small", "", place.source)];
}

function constraintOf(link, ids) {
  return [...linksTo(ids), make("small", "", link.declaration, link.source && `, in ${link.source}`)];
}

function orderOf(member) {
  if (member.place.rule === "top" || member.place.rule === "pipeline") {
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
    events: "a sender of",
    instance: "the instance of",
    root: "the root",
    missing: "missing:",
  };
  const roles = { this: "which it runs on", constructor: "given to its constructor" };
  const note = [value.type, value.as && roles[value.as]].filter(Boolean).join(", ");
  return [kinds[value.kind] && `${kinds[value.kind]} `, make("code", "", value.name), note && make("small", "", note)];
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
