import { byId, counted, make } from "./dom.js";
import { percent, roundDuration, size } from "./formats.js";
import { game } from "./game.js";
import { plan } from "./plan.js";
import { selection } from "./selection.js";
import { duration } from "./times.js";
import { hideTip, showTip } from "./tip.js";

/** Neighbouring calls that are narrower than so many pixels share a bar. */
const NARROWEST = 2;
const NARROWEST_LABEL = 30;
const TICK_DISTANCE = 90;
const DEEPEST_ZOOM_MICROS = 1;
const DRAG_DISTANCE = 4;

let frame;
/** For each thread, its spans by depth. */
let threads = [];
/** The part of the frame that is in view. */
let view = { start: 0, time: 1 };
/** The spans behind each bar. */
const spansOf = new WeakMap();

/** `onZoom` hears that the user wants to stay with this frame. */
export function startFlames(onZoom) {
  const element = byId("threads");
  element.addEventListener(
    "wheel",
    (event) => {
      if (frame && event.target.closest(".lanes")) {
        event.preventDefault();
        onZoom();
        const share = (event.clientX - byId("ruler").getBoundingClientRect().left) / width();
        const time = clamp(view.time * 1.002 ** event.deltaY, DEEPEST_ZOOM_MICROS, frame.time);
        moveView(view.start + share * (view.time - time) + (event.deltaX * time) / width(), time);
      }
    },
    { passive: false },
  );
  element.addEventListener("pointerdown", startDrag);
  element.addEventListener("pointermove", explain);
  element.addEventListener("pointerleave", hideTip);
  byId("whole").addEventListener("click", () => moveView(0, frame.time));
  document.addEventListener("selection", draw);
  new ResizeObserver(draw).observe(byId("ruler"));
}

/** Whether the pointer is on the frame's view. */
export function isExplored() {
  return byId("threads").matches(":hover");
}

/** Draws who ran when, with a band for each thread. Without a frame, it draws nothing. */
export function drawFlames(shown) {
  frame = shown;
  // The frame's top phase would only repeat the ruler.
  const isDrawn = ({ join, node }) => !join && game.nodes[node] && game.nodes[node] !== plan.groups[0].children[0];
  const spans = frame?.spans.filter(isDrawn) ?? [];
  threads = (frame?.threads ?? []).map((name, index) => ({
    name,
    lanes: stack(spans.filter((span) => span.thread === index)),
  }));
  moveView(0, frame?.time || 1);
}

/** Spans come in the order in which they ended, so one that holds others follows them. */
function stack(spans) {
  const lanes = [];
  const around = [];
  for (const span of spans.reverse()) {
    while (around.length > 0 && around.at(-1).start > span.start) {
      around.pop();
    }
    lanes[around.length] ??= [];
    lanes[around.length].push(span);
    around.push(span);
  }
  return lanes.map((lane) => lane.reverse());
}

function moveView(start, time) {
  view = { start: clamp(start, 0, (frame?.time ?? time) - time), time };
  byId("whole").hidden = !frame || time >= frame.time;
  draw();
}

function startDrag(down) {
  const from = view.start;
  const drag = new AbortController();
  const move = ({ clientX, pointerId }) => {
    if (frame && view.time < frame.time && Math.abs(clientX - down.clientX) > DRAG_DISTANCE) {
      byId("threads").setPointerCapture(pointerId);
      moveView(from - ((clientX - down.clientX) * view.time) / width(), view.time);
    }
  };
  document.addEventListener("pointermove", move, { signal: drag.signal });
  for (const end of ["pointerup", "pointercancel"]) {
    document.addEventListener(end, () => drag.abort(), { signal: drag.signal });
  }
}

function draw() {
  const pixel = view.time / width();
  const bands = threads.map(({ name, lanes }) => {
    const bars = lanes.map((lane) => make("div", "lane", barsOf(lane, pixel)));
    const label = Object.assign(make("div", "thread-name", name), { title: name });
    return make("div", "band", label, make("div", "lanes", bars));
  });
  const element = byId("threads");
  // The view never shrinks, so that the list beneath it stays where it is from frame to frame.
  element.style.setProperty("--least", `${element.offsetHeight}px`);
  element.replaceChildren(...bands);
  byId("ruler").replaceChildren(...(frame ? ticks(pixel) : []));
}

function barsOf(lane, pixel) {
  const isNarrow = (span) => span.time < NARROWEST * pixel && game.nodes[span.node] !== selection();
  const runs = [];
  for (const span of lane.filter(({ start, time }) => start + time >= view.start && start <= view.start + view.time)) {
    const last = runs.at(-1)?.at(-1);
    if (last && isNarrow(last) && isNarrow(span) && span.start - last.start - last.time < NARROWEST * pixel) {
      runs.at(-1).push(span);
    } else {
      runs.push([span]);
    }
  }
  return runs.map((run) => barOf(run, pixel));
}

function barOf(run, pixel) {
  const member = game.nodes[run[0].node];
  const start = Math.max(view.start, run[0].start);
  const time = Math.min(view.start + view.time, run.at(-1).start + run.at(-1).time) - start;
  const bar = make("div", run.length > 1 ? "bar crowd" : `bar ${member.kind}`);
  if (time > NARROWEST_LABEL * pixel) {
    const label = run.length > 1 ? [counted(run.length, "call")] : [member.name, make("i", "", duration(run[0].time))];
    bar.append(...label);
  }
  if (run.length === 1) {
    bar.dataset.target = member.id;
    bar.classList.toggle("selected", member === selection());
    bar.style.setProperty("--hue", member.hue);
  }
  Object.assign(bar.style, { left: percent((start - view.start) / view.time), width: percent(time / view.time) });
  spansOf.set(bar, run);
  return bar;
}

/** At 1, 2 or 5 times a power of ten, and at the budget. */
function ticks(pixel) {
  const power = 10 ** Math.floor(Math.log10(TICK_DISTANCE * pixel));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= TICK_DISTANCE * pixel);
  const tickAt = (time, className, text) => {
    const tick = make("span", className, text);
    tick.style.left = percent((time - view.start) / view.time);
    return tick;
  };
  const all = [];
  const [unit, name] = step < 100 ? [1, "µs"] : [1000, "ms"];
  for (let time = Math.ceil(view.start / step) * step; time < view.start + view.time - step / 2; time += step) {
    all.push(tickAt(time, "tick", `${Number((time / unit).toFixed(3))} ${name}`));
  }
  const budget = game.status?.budget;
  if (budget < view.start + view.time) {
    const excess = tickAt(Math.max(budget, view.start), "excess", "");
    all.push(Object.assign(excess, { title: `Over the budget of ${roundDuration(budget)}` }));
  }
  return all;
}

function explain(event) {
  const run = spansOf.get(event.target.closest(".bar"));
  if (!run) {
    hideTip();
  } else if (run.length > 1) {
    const time = run.reduce((sum, span) => sum + span.time, 0);
    showTip(event, counted(run.length, "short call"), [duration(time), "Scroll to zoom in."]);
  } else {
    showTip(event, game.nodes[run[0].node].name, linesOf(run[0]));
  }
}

function linesOf(span) {
  const joins = frame.spans.filter(({ join, node, start }) => join && node === span.node && start >= span.start);
  const { cost, bytes } = span.chunk ? (joins[0] ?? {}) : span;
  const isSystem = game.nodes[span.node].kind === "system";
  return [
    `${duration(span.time)}, from ${duration(span.start)}`,
    span.chunk && cost >= 0 && `${duration(cost)} over all threads`,
    !span.chunk && isSystem && cost < 0.99 * span.time && `${duration(cost)} without what it set off`,
    bytes > 0 && `${size(bytes)} of garbage`,
  ];
}

function width() {
  return byId("ruler").clientWidth || 1;
}

function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
