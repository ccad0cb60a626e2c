import { badgesOf } from "./badges.js";
import { members, stopsInPause, titleOf } from "./plan.js";
import { eventOf } from "./senders.js";
import { changeOf, gatesOf } from "./states.js";

/** The members that match every word of a query, best first. An empty phase needs `withEmpty` or its exact name. */
export function find(query, withEmpty) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const whole = words.join(" ");
  return [...members.values()]
    .filter((member) => withEmpty || !member.empty || rankOf(member, whole) === 0)
    .filter((member) => words.every((word) => matches(member, word)))
    .map((member) => ({ member, rank: rankOf(member, whole) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ member }) => member);
}

/** All systems share a package, so only a word with a dot or a slash looks at that, or at the file. */
function matches(member, word) {
  const { id, file, text } = termsOf(member);
  const isQualified = /[./]/.test(word);
  return text.includes(word) || (isQualified && (`.${id}`.includes(`.${word}`) || `/${file}`.includes(`/${word}`)));
}

function rankOf(member, query) {
  const { id, name, labels } = termsOf(member);
  const endsIn = (text) => `.${text}`.endsWith(`.${query}`);
  const reasons = [name === query || id === query, endsIn(id), labels.some(endsIn), name.includes(query), true];
  return reasons.indexOf(true);
}

function termsOf(member) {
  if (!member.terms) {
    const name = member.name.toLowerCase();
    const labels = labelsOf(member).map((text) => text.toLowerCase());
    // A sender that a constructor takes is the class's, and says nothing of this system.
    const own = (member.takes ?? []).filter((value) => value.kind !== "events" || value.as !== "constructor");
    const taken = own.flatMap((value) => [value.name, value.type ?? ""]);
    const text = [name, ...labels, ...wordsOf(member), ...taken].join(" ").toLowerCase();
    const id = member.id.replace(/:(state|machine)$/, "").toLowerCase();
    member.terms = { id, name, file: member.source?.toLowerCase(), labels, text };
  }
  return member.terms;
}

function labelsOf(member) {
  const triggers = [eventOf(member), changeOf(member)].filter(Boolean).map(({ name }) => name);
  return [...triggers, ...badgesOf(member).map((badge) => badge.text)];
}

/** What the page says of a member beyond its row: its heading, its machines and whether a pause stops it. */
function wordsOf(member) {
  const { group } = member;
  const named = [changeOf(member) ?? [], ...gatesOf(member)].flat();
  return [
    ...(group.kind === "frame" ? [] : [group.kind, titleOf(group)]),
    ...named.map((state) => state.up.name),
    member.kind === "machine" ? "machine" : "",
    stopsInPause(member) ? "stops in a pause" : "",
  ];
}
