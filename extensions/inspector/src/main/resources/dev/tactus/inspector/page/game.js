import { announce } from "./notice.js";
import { fetchText, Refusal, UNREACHABLE } from "./requests.js";

export const KEPT_FRAMES = 600;

/** The dispatcher on the page, and the latest that the inspector has said of it. Times are in microseconds. */
export const game = {
  id: 0,
  name: "",
  isConnected: false,
  /** The members of the page, at the indexes by which the inspector names them. */
  nodes: [],
  frames: [],
  /** How many frames the figures of the rows are taken over. */
  window: 0,
  status: undefined,
  hang: null,
};

/** The effect shows in a later `status`. */
export async function command(body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  await request("commands", post);
}

/** Returns the answer, or else says why there is none. */
export async function request(path, options) {
  try {
    const text = await fetchText(`games/${game.id}/${path}`, options);
    if (game.isConnected) {
      announce();
    }
    return text;
  } catch (error) {
    if (game.isConnected) {
      announce(error instanceof Refusal ? error.message : UNREACHABLE, true);
    }
    return undefined;
  }
}
