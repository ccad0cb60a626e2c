import { byId, make } from "./dom.js";
import { percent, size } from "./formats.js";
import { game } from "./game.js";
import { duration } from "./times.js";
import { setText } from "./updates.js";

const FEW = 5;
const MANY = 30;

export function startRankings() {
  for (const ranking of document.querySelectorAll(".ranking")) {
    ranking.querySelector(".link").addEventListener("click", () => {
      ranking.classList.toggle("long");
      showRankings();
    });
  }
}

/** Lists the systems that take most of a frame's time, and those that make most of its garbage. */
export function showRankings() {
  showRanking(byId("costliest"), "time", duration, "No system has run yet.");
  showRanking(byId("wasteful"), "bytes", size, "No system makes garbage.");
  byId("wasteful").hidden = game.frames.at(-1)?.bytes < 0;
}

/** The buttons stay while their words change, so that none is replaced in the middle of a click. */
function showRanking(ranking, key, format, none) {
  const [list, more] = [ranking.querySelector("ol"), ranking.querySelector(".link")];
  const isLong = ranking.classList.contains("long");
  const all = game.nodes
    .filter(({ kind, figures }) => kind === "system" && figures?.[key] > 0)
    .sort((one, other) => other.figures[key] - one.figures[key]);
  const ranked = all.slice(0, isLong ? MANY : FEW);
  more.hidden = all.length <= FEW;
  setText(more, isLong ? "Fewer" : "More");
  list.dataset.none = none;
  while (list.children.length > ranked.length) {
    list.lastChild.remove();
  }
  ranked.forEach(({ id, name, hue, figures }, place) => {
    if (place === list.children.length) {
      list.append(make("li", "", make("button", "place", make("span"), make("b"))));
    }
    const button = list.children[place].firstChild;
    button.dataset.target = id;
    button.style.setProperty("--hue", hue);
    button.style.setProperty("--share", percent(figures[key] / ranked[0].figures[key]));
    setText(button.firstChild, name);
    setText(button.lastChild, format(figures[key]));
  });
}
