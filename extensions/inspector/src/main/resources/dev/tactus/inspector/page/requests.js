const RETRY_MILLIS = 1000;

export const UNREACHABLE = "The inspector does not answer: the game's process has ended, or it stands at a breakpoint.";

/** The inspector's answer to a request that it will not serve, in words for the user. */
export class Refusal extends Error {
  constructor(status, text) {
    const isRestart = status === 403;
    super(isRestart ? "The game has been restarted. Open the new address that it printed." : text.trim());
    this.status = status;
  }
}

/** Every path is relative, and so carries the token in the page's address. */
export async function fetchText(path, options) {
  const response = await fetch(path, options);
  const text = await response.text();
  if (!response.ok) {
    throw new Refusal(response.status, text);
  }
  return text;
}

export async function fetchGames() {
  return JSON.parse(await fetchText("games"));
}

export function waitToRetry() {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
}
