// A button that asks once more before it does what can't be undone.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";

type Props = { name: string; question: string; answer: string; act(): Promise<unknown> };

export function AskingButton({ name, question, answer, act }: Props): JSX.Element {
  const { t } = useUi();
  const [asking, setAsking] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
    box.current?.querySelector("button")?.focus();
  }, [asking]);
  if (!asking) return <Button onClick={() => setAsking(true)}>{name}</Button>;
  return (
    <div class="aside question" ref={box}>
      <p role="status">{question}</p>
      <div class="pairs">
        <Button look="tile" onClick={() => setAsking(false)}>
          {t("records.keep")}
        </Button>
        <Button look="primary" onClick={() => void act().then(() => setAsking(false))}>
          {answer}
        </Button>
      </div>
    </div>
  );
}
