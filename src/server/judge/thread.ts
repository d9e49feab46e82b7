// The judge's own thread, which examines one submission at a time. The build bundles it as `judge.js`.
import { parentPort } from "node:worker_threads";
import { type Refusal, Refused } from "../../net/api.ts";
import { examine, type Finding, type Submission, type Task } from "./examine.ts";

export type Question = Readonly<{ task: Task; submission: Submission }>;
export type Verdict = Readonly<{ finding: Finding<Task> } | { refusal: Refusal }>;

// Any other error ends the thread, and the judge starts another.
parentPort?.on("message", ({ task, submission }: Question) => {
  try {
    parentPort?.postMessage({ finding: examine(task, submission) } satisfies Verdict);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    parentPort?.postMessage({ refusal: error.refusal } satisfies Verdict);
  }
});
