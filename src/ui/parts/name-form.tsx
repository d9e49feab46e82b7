// Asks for a name. As a real form, it leaves an input method's Enter to the input method.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH, nameFits } from "../../content/standings.ts";
import { useUi } from "../context.ts";
import { useRemembered } from "../remembered.ts";
import { Button } from "./button.tsx";

type Props = {
  /** What is being named. What was typed for it is still there after a visit to another page. */
  owner: string;
  label: string;
  initial: string;
  /** Stands in for an empty name: a gamepad can't type one. */
  fallback: string;
  submit: string;
  onName(name: string): void;
  children?: ComponentChildren;
};

export function NameForm({ owner, label, initial, fallback, submit, onName, children }: Props): JSX.Element {
  const { t } = useUi();
  const [typed, setTyped] = useRemembered("name", owner, initial);
  const [tried, setTried] = useState(false);
  const name = typed.trim() || fallback;
  const fault = nameFits(name) ? null : t("result.nameTooLong", { limit: MAX_NAME_LENGTH });

  function send(event: Event): void {
    event.preventDefault();
    setTried(true);
    if (!fault) onName(name);
  }

  return (
    <form class="row name-form" onSubmit={send}>
      <input
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        dir="auto"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button look="tile">{submit}</Button>
      {children}
      {tried && fault && (
        <p class="whole-row" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}
