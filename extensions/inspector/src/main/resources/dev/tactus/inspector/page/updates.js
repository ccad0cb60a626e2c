import { make } from "./dom.js";
import { command } from "./game.js";

const drawnFrom = new WeakMap();

/** Draws an element again only if its data has changed, since a button that is replaced loses its click and focus. */
export function redraw(element, data, draw) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) !== key) {
    drawnFrom.set(element, key);
    element.replaceChildren(...draw().flat().filter(Boolean));
  }
}

/** Leaves text that has not changed alone, so that the browser lays nothing out again. */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** A button that calls an action, and selects nothing. */
export function actionButton(className, text, act) {
  const button = make("button", className, text);
  button.type = "button";
  button.addEventListener("click", (event) => {
    event.stopPropagation();
    act();
  });
  return button;
}

/** A button that sends the command that `bodyOf` gives when it is clicked. */
export function commandButton(className, text, bodyOf) {
  const button = actionButton(className, text, () => command(bodyOf()));
  button.classList.add("command");
  return button;
}

export function size(bytes) {
  if (bytes < 1000) {
    return `${Math.round(bytes)} B`;
  }
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** A round figure, for a scale or a budget. */
export function roundDuration(micros) {
  const [value, unit] = micros < 1e3 ? [micros, "µs"] : micros < 1e6 ? [micros / 1e3, "ms"] : [micros / 1e6, "s"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

export function percent(share) {
  return `${(100 * share).toFixed(3)}%`;
}
