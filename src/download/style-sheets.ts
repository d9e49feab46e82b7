// Asks again for the style sheets that failed to arrive with a module. Vite's loader asks for each only once.

const failed = new Set<HTMLLinkElement>();

addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLLinkElement && target.rel === "stylesheet") failed.add(target);
  },
  true,
);

function requestAgain(link: HTMLLinkElement): Promise<unknown> {
  const fresh = link.cloneNode();
  failed.delete(link);
  link.replaceWith(fresh);
  return new Promise((resolve, reject) => {
    fresh.addEventListener("load", resolve);
    fresh.addEventListener("error", reject);
  });
}

/** Rejects if one of them fails again. */
export function retryStyleSheets(): Promise<unknown> {
  return Promise.all([...failed].map(requestAgain));
}
