// Asks the server from a page, and holds its answer or its refusal.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Refusal, refusalIn } from "../../net/api.ts";
import { hasServer } from "../../net/server-address.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import type { Community } from "./community.ts";

type Question<T> = (community: Community) => Promise<T>;

export type Asking<T> = Readonly<{ answer?: T; refusal?: Refusal; busy: boolean; ask(question: Question<T>): void }>;

/** Only the latest question's answer is taken. An earlier answer stays on the page until then, and after a refusal. */
export function useAsking<T>(): Asking<T> {
  const { actions } = useUi();
  const [state, setState] = useState<Omit<Asking<T>, "ask">>({ busy: false });
  const latest = useRef(0);
  function ask(question: Question<T>): void {
    const serial = ++latest.current;
    setState(({ answer }) => ({ answer, busy: true }));
    actions
      .community()
      .then(question)
      .then(
        (answer) => void (serial === latest.current && setState({ answer, busy: false })),
        (error: unknown) =>
          void (
            serial === latest.current && setState(({ answer }) => ({ answer, refusal: refusalIn(error), busy: false }))
          ),
      );
  }
  return { ...state, ask };
}

/** Asks when the page opens, and again whenever `key` changes. */
export function useAnswer<T>(question: Question<T>, key: string = ""): Asking<T> & { again(): void } {
  const asking = useAsking<T>();
  const again = (): void => void (hasServer() && asking.ask(question));
  useLayoutEffect(again, [key]);
  return { ...asking, again };
}

/** `onRetry` is offered where the trouble may pass. */
export function Trouble({ refusal, onRetry }: { refusal?: Refusal; onRetry?(): void }): JSX.Element | null {
  const { t } = useUi();
  if (!hasServer()) return <p role="alert">{t("community.noServer")}</p>;
  if (!refusal) return null;
  return (
    <div class="suggestion">
      <p role="alert">{t(`errors.server.${refusal}`)}</p>
      {onRetry && refusal === "later" && <Button onClick={onRetry}>{t("community.tryAgain")}</Button>}
    </div>
  );
}
