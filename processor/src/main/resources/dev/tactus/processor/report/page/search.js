import { badgesOf } from "./badges.js";
import { members } from "./plan.js";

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

/** All systems share a package, so only a word with a dot looks at it. */
function matches(member, word) {
  const { id, text } = termsOf(member);
  return text.includes(word) || (word.includes(".") && `.${id}`.includes(`.${word}`));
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
    const triggers = [member.group.hasTrigger && member.group.name, member.queues?.name].filter(Boolean);
    const labels = [...triggers, ...badgesOf(member).map((badge) => badge.text)].map((text) => text.toLowerCase());
    const taken = (member.takes ?? []).flatMap((value) => [value.name, value.type ?? ""]);
    const text = [name, ...labels, ...taken].join(" ").toLowerCase();
    member.terms = { id: member.id.toLowerCase(), name, labels, text };
  }
  return member.terms;
}
