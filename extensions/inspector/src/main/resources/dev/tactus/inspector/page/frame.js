import { byId, make } from "./dom.js";
import { drawFlames, isExplored, startFlames } from "./flames.js";
import { roundDuration, size } from "./formats.js";
import { game } from "./game.js";
import { linkTo } from "./links.js";
import { fetchText } from "./requests.js";
import { duration } from "./times.js";

const FOLLOW_MILLIS = 1000;
const KEEP_THEM = "Freeze keeps the frames while you look.";

/** The number of the frame that the user has chosen. Without one, the view follows the latest. */
let chosen;
let asked;
let isResting = false;

export function startFrame() {
  startFlames(() => chooseFrame(asked));
  byId("frame-facts").textContent = "Waiting for a frame.";
  byId("follow").addEventListener("click", followLatest);
  byId("slowest").addEventListener("click", () => {
    chooseFrame([...game.frames].sort((one, other) => other.time - one.time)[0]?.n);
  });
}

export function chosenFrame() {
  return chosen;
}

export function chooseFrame(number) {
  chosen = number;
  byId("follow").hidden = chosen === undefined;
  document.dispatchEvent(new Event("framechoice"));
  load(chosen ?? game.frames.at(-1)?.n);
}

export function followLatest() {
  chooseFrame(undefined);
}

/** While it follows, the view takes the latest frame once a second, and none from under the pointer. */
export function showFrame() {
  if (chosen === undefined && !isResting && game.isConnected && game.frames.length > 0) {
    isResting = true;
    if (asked === undefined || !isExplored()) {
      load(game.frames.at(-1).n);
    }
    setTimeout(() => {
      isResting = false;
      showFrame();
    }, FOLLOW_MILLIS);
  }
}

async function load(number) {
  if (number === undefined || number === asked) {
    return;
  }
  asked = number;
  const text = await fetchText(`games/${game.id}/frames/${number}`).catch(() => undefined);
  if (asked !== number || (!text && chosen === undefined)) {
    return;
  }
  const frame = text && JSON.parse(text);
  const summary = frame || game.frames.find(({ n }) => n === number);
  const top = game.nodes[summary?.top];
  const isWhole = frame?.complete;
  const loss = game.isConnected ? `Its calls are no longer all kept. ${KEEP_THEM}` : "Its calls went with the game.";
  const facts = [...(summary ? factsOf(summary) : []), top && ["longest call ", linkTo(top.id)], !isWhole && loss];
  const parts = facts.filter(Boolean).map((fact) => make("span", "", " · ", fact));
  byId("frame-facts").replaceChildren(make("b", "", `Frame ${number}`), ...parts);
  drawFlames(frame);
}

/** What is known of a frame without its calls. */
export function factsOf({ time, gc, gcBefore, outside, bytes }) {
  const excess = time - (game.status?.budget ?? time);
  return [
    duration(time) + (excess > 0 ? `, ${duration(excess)} over budget` : ""),
    excess > 0 && outside > time / 10 && `${roundDuration(outside)} outside systems`,
    gc > 0 && `${roundDuration(gc)} of it in the collector`,
    gcBefore > 0 && `${roundDuration(gcBefore)} in the collector before it`,
    bytes > 0 && `${size(bytes)} of garbage`,
  ].filter(Boolean);
}
