// Makes a dynamic import worth calling again after it has failed.

export class DownloadError extends Error {}

/**
 * A browser may remember that a module failed, and then fail every import of that address without asking the network.
 * Chromium and Firefox name the address in their error, so later tries ask for it with a new query.
 * `importModule` must return the module as it is, and the result rejects with a DownloadError.
 */
export function retrying<Module>(importModule: () => Promise<Module>): () => Promise<Module> {
  let failedAddress: string | undefined;
  let failures = 0;
  return async () => {
    try {
      return await (failedAddress ? import(/* @vite-ignore */ `${failedAddress}?retry=${failures}`) : importModule());
    } catch (cause) {
      failures++;
      failedAddress ??= /dynamically imported module: (\S+\.js)$/.exec(String(cause))?.[1];
      throw new DownloadError("A part of the game could not be downloaded.", { cause });
    }
  };
}
