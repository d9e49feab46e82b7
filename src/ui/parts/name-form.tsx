// Asks for a name. It is a real form, so the Enter that confirms a word in an input method does not submit it.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH, nameFits } from "../../model/names.ts";
import { useUi } from "../context.ts";
import { useRetainedState } from "../use-retained-state.ts";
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
  const [typed, setTyped] = useRetainedState("name", owner, initial);
  const [tried, setTried] = useState(false);
  const name = typed.trim() || fallback;
  const error = nameFits(name) ? null : t("result.nameTooLong", { limit: MAX_NAME_LENGTH });

  function send(event: Event): void {
    event.preventDefault();
    setTried(true);
    if (!error) onName(name);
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
      <Button>{submit}</Button>
      {children}
      {tried && error && (
        <p class="whole-row" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}
