import { byId, make } from "./dom.js";
import { game } from "./game.js";
import { announce } from "./notice.js";
import { fetchGames, Refusal, UNREACHABLE, waitToRetry } from "./requests.js";

const LAST_SEEN = " What you see is the last that it sent.";

/** The dispatchers that were open beside this one. None of them is its successor. */
const siblings = new Set();

/**
 * Hands each of the inspector's events to the handler of its name, and `connected` whether events come. It ends only
 * when it has sent the page to the dispatcher's successor.
 */
export async function stayConnected(handlers) {
  byId("games").addEventListener("change", ({ target }) => location.assign(`?game=${target.value}`));
  for (;;) {
    await untilVisible();
    const ending = await listen(handlers);
    if (ending !== "hidden") {
      handlers.connected(false);
      const successor = await untilBack(ending);
      if (successor.id !== game.id) {
        location.replace(`?game=${successor.id}${location.hash}`);
        return;
      }
    }
  }
}

/** A browser opens only six connections to one server, so a tab that nobody sees gives its own up. */
function listen(handlers) {
  const events = new EventSource(`games/${game.id}/events`);
  const listening = new AbortController();
  const on = (name, handle) => events.addEventListener(name, ({ data }) => handle(JSON.parse(data)));
  for (const name of ["nodes", "frames", "rows", "status", "hang"]) {
    on(name, handlers[name]);
  }
  on("games", showGames);
  events.addEventListener("open", () => {
    announce();
    handlers.connected(true);
  });
  return new Promise((resolve) => {
    on("end", ({ reason }) => resolve(reason));
    events.addEventListener("error", () => resolve("error"));
    document.addEventListener("visibilitychange", () => resolve("hidden"), { signal: listening.signal });
  }).finally(() => {
    events.close();
    listening.abort();
  });
}

async function untilVisible() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

/** Says what has happened, until this dispatcher answers again or a new one of its class is watched. */
async function untilBack(ending) {
  for (;;) {
    let found;
    try {
      const games = await fetchGames();
      found = games.find(({ id, name }) => id === game.id || (name === game.name && !siblings.has(id)));
      showGames(games);
      announce(found ? "Connecting again. The inspector serves 8 pages at once." : endOf(games), !found);
    } catch (error) {
      const cause = ending === "inspector" ? "The game has closed its inspector." : UNREACHABLE;
      announce((error instanceof Refusal ? error.message : cause) + LAST_SEEN, true);
    }
    await waitToRetry();
    if (found) {
      return found;
    }
  }
}

function endOf(others) {
  const offer = others.length > 0 ? " Another one is still open: choose it above." : "";
  return `The game has closed this dispatcher.${LAST_SEEN} The page goes to the next ${labelOf(game.name)}.${offer}`;
}

function showGames(games) {
  const isOpen = games.some(({ id }) => id === game.id);
  for (const { id } of isOpen ? games : []) {
    siblings.add(id);
  }
  const all = isOpen ? games : [game, ...games];
  const options = all.map(({ id, name }) => {
    const isClosed = id === game.id && !isOpen;
    return Object.assign(make("option", "", `${labelOf(name)} ${id}${isClosed ? ", closed" : ""}`), { value: id });
  });
  const picker = byId("games");
  picker.hidden = all.length < 2;
  if (picker.textContent !== options.map((option) => option.textContent).join("")) {
    picker.replaceChildren(...options);
    picker.value = game.id;
  }
}

function labelOf(name) {
  return name.split(".").at(-1);
}
