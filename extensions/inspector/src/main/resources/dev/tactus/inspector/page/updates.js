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
