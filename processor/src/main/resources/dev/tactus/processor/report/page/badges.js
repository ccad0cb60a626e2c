import { make } from "./dom.js";

/** The processor words the badges, so that a new trait needs no script of its own. */
export function badgesOf(member) {
  const flaw = member.inLoop ? "in the cycle" : member.error && "error";
  return [...(flaw ? [{ kind: "error", text: flaw }] : []), ...(member.badges ?? [])];
}

export function drawBadge({ kind, text }) {
  return make("span", `badge ${kind}`, text);
}
