import { make } from "./dom.js";
import { members } from "./plan.js";

const MOST_LINKS = 30;

/** A button that selects a member. */
export function linkTo(id, text = members.get(id)?.name ?? id) {
  const link = make("button", "link", text);
  link.dataset.id = id;
  return link;
}

export function linksTo(ids) {
  const shown = ids.slice(0, MOST_LINKS).flatMap((id, index) => [index > 0 && ", ", linkTo(id)]);
  return [...shown, ids.length > MOST_LINKS && ` and ${ids.length - MOST_LINKS} more`];
}

/** A heading and its items, or nothing if there are none. */
export function listed(heading, items) {
  const lines = items.filter(Boolean).map((item) => make("li", "", item));
  return lines.length === 0 ? [] : [make("h3", "", heading), make("ul", "", lines)];
}
