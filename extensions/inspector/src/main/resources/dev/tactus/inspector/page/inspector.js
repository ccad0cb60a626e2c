import { byId } from "./dom.js";
import { announce } from "./notice.js";
import { fetchGames, fetchText, Refusal, UNREACHABLE, waitToRetry } from "./requests.js";
import { restoreTheme } from "./theme.js";

/** The dispatcher that the address names, or else the oldest. It waits until the inspector watches one. */
async function chooseGame() {
  const wanted = Number(new URLSearchParams(location.search).get("game"));
  for (;;) {
    try {
      const games = await fetchGames();
      const game = games.find(({ id }) => id === wanted) ?? games[0];
      if (game) {
        return { ...game, schedule: await fetchText(`games/${game.id}/schedule`) };
      }
      announce("No dispatcher is watched now. One appears here when the game calls inspector.watch(game).");
    } catch (error) {
      announce(error instanceof Refusal ? error.message : UNREACHABLE, true);
    }
    await waitToRetry();
  }
}

restoreTheme();
const { schedule, ...chosen } = await chooseGame();
announce();
history.replaceState(null, "", `?game=${chosen.id}${location.hash}`);
// The modules of the schedule's page read this element as they load.
byId("plan").textContent = schedule;
(await import("./live.js")).bringToLife(chosen);
