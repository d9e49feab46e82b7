// Simulated players of a real server's API, and honest games for them to post.
import { randomUUID } from "node:crypto";
import { packReplay } from "../../src/formats/replay-link.ts";
import { ApiClient } from "../../src/net/api-client.ts";
import { headersFor } from "../../src/net/server-address.ts";
import { answer, move, start, wait } from "../support/games.ts";

/** Plays until the game ends, or until `pairs` have gone. Different `choice`s take the pairs in different orders. */
export function played(request, { msPerPair = 1000, choice = 0, pairs = Infinity } = {}) {
  const game = start(request);
  while (game.hud().status.outcome === "playing" && game.hud().tally.pairs < pairs) {
    answer(game);
    wait(game, msPerPair);
    move(game, choice);
  }
  return game;
}

export const classicOn = (seed, pace = {}) =>
  played({ mode: "classic", level: "easy", seed, practice: false }, pace).replay();

export const dailyGame = (date, pace = {}) => played({ mode: "daily", date }, pace).replay();

export function playerAt(url: string, secret = randomUUID()) {
  const api = new ApiClient(url, secret);
  return {
    api,
    secret,
    post: (replay, name = "", language = "en") => api.post({ target: packReplay(replay), name, language }),
    seed: async () =>
      (await (await fetch(`${url}api/seeds`, { method: "POST", headers: headersFor(secret) })).json()).seed,
  };
}

/** The reason for which a request is refused, or "accepted". */
export const outcomeOf = (request: Promise<unknown>) =>
  request.then(
    () => "accepted",
    (error) => error.refusal ?? Promise.reject(error),
  );
