import { byId, make } from "./dom.js";

const GAP = 14;

/** Shows a title and some lines beside the pointer. */
export function showTip({ clientX, clientY }, title, lines) {
  const tip = byId("tip");
  tip.replaceChildren(make("b", "", title), ...lines.filter(Boolean).map((line) => make("div", "", line)));
  tip.hidden = false;
  const fits = clientX + GAP + tip.offsetWidth < innerWidth;
  tip.style.left = `${fits ? clientX + GAP : Math.max(0, clientX - GAP - tip.offsetWidth)}px`;
  tip.style.top = `${Math.min(clientY + GAP, innerHeight - tip.offsetHeight)}px`;
}

export function hideTip() {
  byId("tip").hidden = true;
}
