// Joins the server's API to the player's store, settings and screen.

import { raceAgainst } from "#extra/match/race.ts";
import { IDENTITY } from "../../formats/identity.ts";
import { packReplay, unpackReplay } from "../../formats/replay-link.ts";
import type { Replay } from "../../model/replay.ts";
import { forThePublic, postingOf } from "../../modes/public-leaderboards.ts";
import { type Circle, Refused, refusalIn } from "../../net/api.ts";
import { ApiClient } from "../../net/api-client.ts";
import { hasServer, serverAddress } from "../../net/server-address.ts";
import { readId, SHORT_LINK_PATH } from "../../net/short-ids.ts";
import { repeatsDaily } from "../../progress/daily.ts";
import { ONLY } from "../../storage/store.ts";
import type { Community } from "../../ui/community/community.ts";
import { linkTo } from "../navigation/address.ts";
import { type GameParts, openLinkedGame } from "../navigation/open-link.ts";
import { PostQueue } from "./post-queue.ts";

export function createCommunity(parts: GameParts, changed: () => void): Community {
  const { router, launcher, saves, preferences, alerts } = parts;
  const { store } = saves;
  const api = (secret = store.identity().secret): ApiClient => new ApiClient(serverAddress(), secret);
  const language = (): string => preferences.words?.language ?? navigator.language;
  const queue = new PostQueue(store.shared, {
    send: ({ target, secret }) => api(secret).post({ target, language: language(), name: preferences.settings.name }),
    changed,
    refusedLate: (refusal) => alerts.raise({ kind: "server", problem: { code: refusal, ofPost: true } }),
  });
  addEventListener("online", () => void queue.sendAll());
  void queue.sendAll();

  async function post(id: string, replay: Replay | null): Promise<void> {
    let target: string;
    try {
      if (!replay) throw new Refused("unreadable");
      target = packReplay(forThePublic(replay));
    } catch (error) {
      queue.show(id, { state: "refused", refusal: error instanceof Refused ? error.refusal : "tooLarge" });
      return;
    }
    await queue.add({ id, target, secret: store.identity().secret });
  }

  /** Opens what a short link leads to, unless the player has moved on by the time that it arrives. */
  async function follow(typed: string, show: (replay: Replay) => void | Promise<void>): Promise<void> {
    const { pages } = router;
    try {
      const id = readId(typed);
      if (!id || !hasServer()) throw new Refused("notFound");
      const { target } = await api().link(id);
      if (router.pages !== pages) return;
      if (target.startsWith("?")) location.replace(linkTo(target));
      else await show(unpackReplay(target));
    } catch (error) {
      if (error instanceof Refused) alerts.raise({ kind: "server", problem: { code: refusalIn(error) } });
      else alerts.refuse(error);
      if (!router.session && !router.topPage) router.mainMenu();
    }
  }

  /** The others in a circle should see the name that the player has stored, even before their first post. */
  async function named(circle: Promise<Circle>): Promise<Circle> {
    const { id } = await circle;
    const { name } = preferences.settings;
    if (name) await Promise.allSettled([api().rename(name)]);
    return api().circle(id);
  }

  return {
    api,
    statusOf: (id) => queue.statuses.get(id),
    waitingPosts: () => queue.waiting,
    post: async (id) => post(id, await store.records.replay(id)),
    async offer(id) {
      const replay = await store.records.replay(id);
      const { highlights } = saves.library.summary;
      const result = highlights.find((kept) => kept.id === id);
      if (!replay || !result || repeatsDaily(highlights, result)) return;
      if (postingOf(replay.setup.request, result) === "possible") await post(id, replay);
    },
    watch: (id) => follow(id, (replay) => launcher.watch(replay)),
    race: (id) => follow(id, (replay) => launcher.withExtras(() => openLinkedGame(parts, raceAgainst(replay)))),
    async shorten(link) {
      const { id } = await api().shorten({ target: link.slice(link.search(/[?#]/)), language: language() });
      return new URL(SHORT_LINK_PATH + id, serverAddress()).href;
    },
    async rename(name) {
      const profile = await api().rename(name);
      preferences.change({ name });
      return profile;
    },
    createCircle: (name) => named(api().createCircle(name)),
    joinCircle: (id) => named(api().joinCircle(id)),
    async deleteEverything() {
      const { secret, former } = store.identity();
      preferences.change({ postsAutomatically: false });
      await queue.clear();
      // The secrets are kept until the server has answered, since nothing could be deleted without them.
      for (const each of [secret, ...former]) await api(each).deletePlayer();
      store.shared.remove(IDENTITY, ONLY);
      changed();
    },
  };
}
