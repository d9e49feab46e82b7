// Asks the store a question from a page, and asks again whenever the results change.
import { useLayoutEffect, useState } from "preact/hooks";
import { useUi } from "../context.ts";
import type { RecordKeeping } from "./record-keeping.ts";

/** Returns undefined until the first answer, and for as long as there is no `question`. */
export function useStored<T>(question: ((records: RecordKeeping) => T | Promise<T>) | null): T | undefined {
  const { state, actions } = useUi();
  const [answer, setAnswer] = useState<T>();
  useLayoutEffect(() => {
    let current = true;
    async function ask(): Promise<void> {
      const records = question && (await actions.records());
      if (!records || !current) return;
      const found = await question(records);
      if (current) setAnswer(() => found);
    }
    void ask();
    return (): void => {
      current = false;
    };
  }, [state.library.summary]);
  return answer;
}
