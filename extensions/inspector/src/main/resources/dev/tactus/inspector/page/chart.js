import { byId, make } from "./dom.js";
import { showFigures } from "./figures.js";
import { percent, roundDuration, size } from "./formats.js";
import { chooseFrame, chosenFrame, factsOf, followLatest } from "./frame.js";
import { game, KEPT_FRAMES } from "./game.js";
import { hideTip, showTip } from "./tip.js";
import { redraw, setText } from "./updates.js";

/** The chart stands still for this long after the pointer has moved over it, so that a bar can be hit. */
const STILL_MILLIS = 4000;

/** The pointer takes the longest frame within so many pixels. */
const REACH = 5;

/** As a share of the chart's height, so that a quick frame or a short pause can still be seen. */
const LOWEST_BAR = 0.025;

const MOST_LABELS = 6;
const LABEL_WIDTH = 170;

/** The frames that are drawn, the latest at the right edge. */
let drawn = [];
let stillUntil = 0;

export function startChart() {
  const chart = byId("chart");
  chart.addEventListener("pointermove", (event) => {
    stillUntil = performance.now() + STILL_MILLIS;
    const frame = frameAt(event);
    if (frame) {
      const top = game.nodes[frame.top];
      showTip(event, `Frame ${frame.n}`, [...factsOf(frame), top && `longest call: ${top.name}`]);
    } else {
      hideTip();
    }
  });
  chart.addEventListener("pointerleave", () => {
    stillUntil = 0;
    hideTip();
    showChart();
  });
  chart.addEventListener("click", (event) => frameAt(event) && chooseFrame(frameAt(event).n));
  chart.addEventListener("keydown", onKey);
  document.addEventListener("framechoice", showCursor);
  new ResizeObserver(showChart).observe(chart);
}

function onKey(event) {
  const at = drawn.findIndex(({ n }) => n === chosenFrame());
  const index = { ArrowLeft: at < 0 ? drawn.length - 1 : at - 1, ArrowRight: at + 1, Home: 0 }[event.key];
  if (event.key === "End") {
    event.preventDefault();
    followLatest();
  } else if (index !== undefined) {
    event.preventDefault();
    chooseFrame(drawn[index]?.n ?? chosenFrame());
  }
}

function frameAt({ clientX, target }) {
  const labelled = Number(target.dataset.frame);
  const { left, width } = byId("chart").getBoundingClientRect();
  const distanceOf = (index) => Math.abs(left + placeOf(index) * width - clientX);
  const near = drawn.filter(({ n }, index) => (labelled ? n === labelled : distanceOf(index) <= REACH));
  return near.sort((one, other) => heightOf(other) - heightOf(one))[0];
}

/** The middle of a bar, as a share of the chart's width. */
function placeOf(index) {
  return (KEPT_FRAMES - drawn.length + index + 0.5) / KEPT_FRAMES;
}

/** A pause of the collector between two frames delays the second, so it stands on top of that one. */
function heightOf({ time, gcBefore }) {
  return time + Math.max(0, gcBefore);
}

export function showChart() {
  if (!game.status || performance.now() < stillUntil) {
    return;
  }
  drawn = game.frames;
  const { budget } = game.status;
  const top = topOf(budget);
  const mostBytes = Math.max(0, ...drawn.map(({ bytes }) => bytes));
  const inCollector = ({ gc, time }) => Math.min(time, Math.max(0, gc));
  drawBars(".within", top, ({ time }) => [0, time > budget ? 0 : time]);
  drawBars(".over", top, ({ time }) => [0, time > budget ? time : 0]);
  drawBars(".collector", top, (frame) => [0, inCollector(frame)]);
  drawBars(".collector-before", top, (frame) => [frame.time, heightOf(frame)]);
  drawBars(".garbage", mostBytes, ({ bytes }) => [0, bytes]);
  byId("budget").hidden = budget > top;
  byId("budget").style.setProperty("--level", budget / top);
  byId("budget").classList.toggle("low", budget < top / 2);
  setText(byId("budget").firstChild, `budget ${roundDuration(budget)}`);
  setText(byId("time-scale"), roundDuration(top) + (budget > top ? `, of a budget of ${roundDuration(budget)}` : ""));
  setText(byId("byte-scale"), mostBytes > 0 ? `garbage, up to ${size(mostBytes)}` : "");
  showSpikes(budget, top);
  showCursor();
  showFigures(drawn, budget);
}

/**
 * The scale moves in doublings, so that it is mostly still. It shrinks for a game that is far within its budget, and
 * cuts off a spike that would flatten the usual frames.
 */
function topOf(budget) {
  const heights = drawn.map(heightOf).sort((one, other) => one - other);
  const usual = heights[Math.floor(heights.length * 0.9)] ?? budget;
  const needed = Math.max(usual, Math.min(heights.at(-1) ?? 0, 2 * budget), budget / 1000);
  return 1.25 * budget * 2 ** Math.ceil(Math.log2(needed / budget));
}

function drawBars(selector, top, rangeOf) {
  const level = (value) => (100 - 100 * Math.min(1, value / top)).toFixed(1);
  const bars = drawn.map((frame, index) => {
    const [from, to] = rangeOf(frame);
    const end = Math.max(to, from + LOWEST_BAR * top);
    return to > from ? `M${KEPT_FRAMES - drawn.length + index} ${level(from)}V${level(end)}h1V${level(from)}z` : "";
  });
  byId("chart").querySelector(selector).setAttribute("d", bars.join(""));
}

/** Names the culprit of the slowest frames over the budget, as far as there is room. */
function showSpikes(budget, top) {
  const room = LABEL_WIDTH / byId("chart").clientWidth;
  const spikes = drawn
    .map((frame, index) => ({ frame, place: placeOf(index) }))
    .filter(({ frame }) => heightOf(frame) > budget)
    .sort((one, other) => heightOf(other.frame) - heightOf(one.frame));
  const labelled = [];
  for (const spike of spikes) {
    if (labelled.length < MOST_LABELS && labelled.every(({ place }) => Math.abs(place - spike.place) > room)) {
      labelled.push(spike);
    }
  }
  const fitting = labelled.filter(({ place }) => place > room);
  redraw(byId("spikes"), [fitting, top], () => fitting.map((spike) => labelOf(spike, top)));
}

function labelOf({ frame, place }, top) {
  const isCollector = Math.max(0, frame.gc) + Math.max(0, frame.gcBefore) > heightOf(frame) / 2;
  const code = frame.outside > frame.time / 2 ? "outside systems" : (game.nodes[frame.top]?.name ?? "");
  const culprit = isCollector ? "the collector" : code;
  const label = make("span", isCollector ? "spike paused" : "spike", `${roundDuration(heightOf(frame))} ${culprit}`);
  label.dataset.frame = frame.n;
  label.style.right = percent(1 - place);
  label.style.setProperty("--level", Math.min(1, heightOf(frame) / top));
  return label;
}

function showCursor() {
  const index = drawn.findIndex(({ n }) => n === chosenFrame());
  byId("cursor").hidden = index < 0;
  byId("cursor").style.left = percent(placeOf(index));
  Object.assign(byId("chart"), {
    ariaValueMin: drawn[0]?.n ?? 0,
    ariaValueMax: drawn.at(-1)?.n ?? 0,
    ariaValueNow: chosenFrame() ?? drawn.at(-1)?.n ?? 0,
  });
}
