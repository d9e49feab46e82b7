// Which server a page uses, if any, and how a player is known to it.

const ELSEWHERE: string | undefined = import.meta.env?.VITE_ROOM_SERVER;

/** The game's server marks the page that it sends. A static copy has no mark, and needs to ask nobody to know that. */
export function hasServer(): boolean {
  return Boolean(ELSEWHERE) || "server" in document.documentElement.dataset;
}

/** The one that the build names, or else the one that served the page. */
export function serverAddress(): string {
  return ELSEWHERE ? ELSEWHERE.replace(/\/?$/, "/") : document.baseURI;
}

/** The secret goes in a header, and never in an address, which a proxy would log. */
export function headersFor(secret: string | undefined): Record<string, string> {
  return { "content-type": "application/json", ...(secret && { authorization: `Bearer ${secret}` }) };
}
