// Asks again for the style sheets that failed to arrive with a module. Vite's loader asks for each only once.

const failed = new Set<HTMLLinkElement>();

addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLLinkElement && target.rel === "stylesheet") failed.add(target);
  },
  true,
);

function requestAgain(link: HTMLLinkElement): Promise<boolean> {
  const fresh = link.cloneNode();
  failed.delete(link);
  link.replaceWith(fresh);
  return new Promise((resolve) => {
    fresh.addEventListener("load", () => resolve(true));
    fresh.addEventListener("error", () => resolve(false));
  });
}

/** Resolves to whether all of them have now arrived. */
export async function retryStyleSheets(): Promise<boolean> {
  return (await Promise.all([...failed].map(requestAgain))).every(Boolean);
}
