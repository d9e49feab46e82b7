// Which server a page plays on, and whether it is there.
import { HEALTH_PATH } from "./door.ts";

/** The one that the build names, or else the one that served the page. */
export function serverAddress(): string {
  const elsewhere: string | undefined = import.meta.env.VITE_ROOM_SERVER;
  return elsewhere ? elsewhere.replace(/\/?$/, "/") : document.baseURI;
}

/** A static host may answer any path with a page of its own, so only the server's own answer counts. */
export function serverAnswers(): Promise<boolean> {
  return fetch(new URL(HEALTH_PATH, serverAddress()))
    .then((response) => response.json())
    .then(({ ok }) => ok === true)
    .catch(() => false);
}
