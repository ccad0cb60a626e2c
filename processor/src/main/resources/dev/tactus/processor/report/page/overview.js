import { byId, make } from "./dom.js";
import { members, plan, runsOf } from "./plan.js";

const NARROWEST_LABEL = 34;

/**
 * Draws the whole frame in one strip. A system's width is its cost, and the handlers of events then follow the frame.
 * Without `cost`, all are as wide. A member gains its `bar`.
 */
export function drawOverview(cost) {
  const isCostly = (group) => group.kind === "event" && group.members.some((member) => cost?.(member) > 0);
  const events = plan.groups.filter(isCostly).map(asPhase);
  for (const member of members.values()) {
    member.bar = undefined;
  }
  byId("overview").replaceChildren(spansOf([...plan.groups[0].children, ...events], cost ?? (() => 1)).element);
  // All are measured before any is changed, so that the browser lays the strip out once.
  const drawn = [...members.values()].filter((member) => member.bar);
  const narrow = drawn.filter(({ bar }) => bar.offsetWidth < NARROWEST_LABEL);
  const cut = drawn.filter(({ bar }) => bar.scrollWidth > bar.clientWidth);
  for (const { bar } of narrow) {
    bar.classList.add("narrow");
  }
  // A label that is cut off keeps the part that tells it from others: its method, unless classes share that name.
  const uses = new Map();
  for (const member of drawn) {
    uses.set(methodOf(member), (uses.get(methodOf(member)) ?? 0) + 1);
  }
  for (const member of cut.filter((each) => uses.get(methodOf(each)) === 1)) {
    member.bar.textContent = methodOf(member);
  }
}

/** A click on the event's bar selects its first handler. */
function asPhase({ name, children }) {
  return { kind: "phase", id: children[0].id, name: `On ${name}`, children };
}

function methodOf({ name }) {
  return name.split(".").at(-1);
}

function spansOf(children, weigh) {
  const spans = runsOf(children.filter((child) => !child.empty)).map((run) => {
    const inside = run[0].kind === "phase" ? spansOf(run[0].children, weigh) : undefined;
    const element = make("div", "span", run.map(barOf), inside?.element);
    return { element, weight: inside?.weight || Math.max(...run.map(weigh)) };
  });
  const weight = spans.reduce((sum, span) => sum + span.weight, 0);
  for (const span of spans) {
    span.element.style.flexGrow = String((1000 * span.weight) / (weight || 1));
  }
  return {
    element: make(
      "div",
      "parts",
      spans.map((span) => span.element),
    ),
    weight,
  };
}

function barOf(member) {
  const kind = member.inLoop ? "loop" : member.mode ? "parallel" : member.timer ? "timed" : "";
  member.bar = make("div", `bar ${member.kind} ${kind}`, member.name);
  member.bar.classList.toggle("selected", member.row?.ariaSelected === "true");
  member.bar.title = member.name;
  member.bar.dataset.id = member.id;
  return member.bar;
}
