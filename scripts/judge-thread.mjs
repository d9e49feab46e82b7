// Runs the judge's thread from its source, for the tests and `npm run dev`. A thread does not inherit their loaders.
import { register } from "tsx/esm/api";

register();
await import("../src/server/judge/thread.ts");
