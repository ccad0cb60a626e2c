import { byId, make } from "./dom.js";
import { game } from "./game.js";
import { linkTo } from "./links.js";
import { redraw, setText } from "./updates.js";

/** The JDK's and the runtime's frames, which recede behind the game's own. */
const PLUMBING = /^(java|jdk|sun|dev\.tactus\.runtime)\./;

/** Names the system in which a frame hangs, with the stack of each thread that is inside one. */
export function showHang() {
  const { hang } = game;
  byId("hang").hidden = !hang;
  if (hang) {
    setText(byId("headline"), `Frame ${hang.frame} has hung for ${Math.floor(hang.time / 1e6)} s`);
    redraw(byId("stacks"), hang.threads, () => hang.threads.map(stackOf));
  }
}

function stackOf({ name, node, stack }) {
  const member = game.nodes[node];
  const lines = stack.map((line) => make("span", PLUMBING.test(line) ? "plumbing" : "", `at ${line}\n`));
  const place = member ? ["In ", linkTo(member.id)] : ["Between systems"];
  return make("div", "stack", make("p", "", place, `, on the thread ${name}`), make("pre", "", lines));
}
