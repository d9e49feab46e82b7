// What a server or a script needs in order to run a match, or to check the replay of one. It runs in Node.
export { Match } from "./match.ts";
export { type Verification, verifyReplay } from "./verify.ts";
