// Builds and serves the game once for all the workers, which inherit this process's environment.
import { serveBuild } from "../../scripts/serve.ts";

export default async function buildSite() {
  const { url, folder, close } = await serveBuild();
  Object.assign(process.env, { SITE_URL: url, SITE_FOLDER: folder });
  return close;
}
