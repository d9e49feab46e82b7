// Reads a form's input, and hands back a refusal as data instead of throwing it.
import { InputError, type Problem } from "../rules/index.ts";

type ReadResult<T> = { value: T; problem: null } | { value: null; problem: Problem };

export function tryRead<T>(read: () => T): ReadResult<T> {
  try {
    return { value: read(), problem: null };
  } catch (error) {
    if (error instanceof InputError) return { value: null, problem: error.problem };
    throw error;
  }
}
