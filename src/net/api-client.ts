// The browser's side of the server's JSON API. Every call rejects with a Refused, and with nothing else.
import type { Circle, LeaderboardPage, Period, Posted, Profile } from "./api.ts";
import { REFUSALS, Refused } from "./api.ts";
import { headersFor } from "./server-address.ts";

/** A post may wait behind many others for the judge. */
const PATIENCE_MS = 20_000;

/** `target` is what follows the game's address in a long link, and `language` is that of the link's preview. */
type Submission = Readonly<{ target: string; language: string }>;

export class ApiClient {
  readonly #server: string;
  readonly #secret: string;

  /** `server` is the game's address on the server, with its final slash. */
  constructor(server: string, secret: string) {
    this.#server = server;
    this.#secret = secret;
  }

  post(game: Submission & Readonly<{ name: string }>): Promise<Posted> {
    return this.#ask("POST", "results", game);
  }

  /** Without a circle, the page is everybody's. */
  leaderboard(id: string, period: Period, circle: string | null = null): Promise<LeaderboardPage> {
    return this.#ask("GET", `leaderboards/${id}?${new URLSearchParams({ period, ...(circle && { circle }) })}`);
  }

  shorten(link: Submission): Promise<{ id: string }> {
    return this.#ask("POST", "links", link);
  }

  link(id: string): Promise<{ target: string }> {
    return this.#ask("GET", `links/${id}`);
  }

  profile(): Promise<Profile> {
    return this.#ask("GET", "player");
  }

  /** An empty name asks for the generated one. */
  rename(name: string): Promise<Profile> {
    return this.#ask("PUT", "player", { name });
  }

  deletePlayer(): Promise<object> {
    return this.#ask("DELETE", "player");
  }

  createCircle(name: string): Promise<Circle> {
    return this.#ask("POST", "circles", { name });
  }

  circle(id: string): Promise<Circle> {
    return this.#ask("GET", `circles/${id}`);
  }

  joinCircle(id: string): Promise<Circle> {
    return this.#ask("POST", `circles/${id}/members`);
  }

  removeMember(circle: string, member: string): Promise<object> {
    return this.#ask("DELETE", `circles/${circle}/members/${member}`);
  }

  async #ask<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), PATIENCE_MS);
    try {
      const response = await fetch(new URL(`api/${path}`, this.#server), {
        method,
        headers: headersFor(this.#secret),
        body: body && JSON.stringify(body),
        signal: attempt.signal,
      });
      const answer = await response.json();
      if (response.ok) return answer;
      throw new Refused(Object.hasOwn(REFUSALS, answer.refusal) ? answer.refusal : "later");
    } catch (error) {
      // No network, a proxy's own page and a server that takes too long are all the same to the player.
      throw error instanceof Refused ? error : new Refused("later");
    } finally {
      clearTimeout(timer);
    }
  }
}
