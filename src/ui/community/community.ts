// What the pages can ask of the server's leaderboards, circles and short links. The app provides it.
import type { Circle, Posted, Profile, Refusal } from "../../net/api.ts";
import type { ApiClient } from "../../net/api-client.ts";

/** A post is `waiting` while the server can't be reached, and is then sent again by itself. */
export type PostStatus =
  { state: "sending" | "waiting" } | { state: "posted"; posted: Posted } | { state: "refused"; refusal: Refusal };

export type Community = Readonly<{
  /** For what only reads, or changes nothing on the device. */
  api(): ApiClient;
  /** These take the id of a result. `offer` posts it only if it counts for a leaderboard. */
  post(id: string): Promise<void>;
  offer(id: string): Promise<void>;
  statusOf(id: string): PostStatus | undefined;
  waitingPosts(): number;
  /** These take the id of a short link, and tell of any fault in an alert. */
  watch(id: string): Promise<void>;
  race(id: string): Promise<void>;
  /** The rest reject with a Refused. */
  shorten(link: string): Promise<string>;
  rename(name: string): Promise<Profile>;
  createCircle(name: string): Promise<Circle>;
  joinCircle(id: string): Promise<Circle>;
  /** Deletes all that the server holds about the player, who then starts again as somebody new. */
  deleteEverything(): Promise<void>;
}>;
