// Asks for a name. As a real form, it leaves an input method's Enter to the input method.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH, nameFits } from "../../content/standings.ts";
import { useUi } from "../context.ts";
import { Button } from "./button.tsx";

type Props = {
  label: string;
  initial: string;
  submit: string;
  onName(name: string): void;
  children?: ComponentChildren;
};

export function NameForm({ label, initial, submit, onName, children }: Props): JSX.Element {
  const { t } = useUi();
  const [typed, setTyped] = useState(initial);
  const [tried, setTried] = useState(false);
  const name = typed.trim();
  const fault = !nameFits(name) ? t.result.nameTooLong(MAX_NAME_LENGTH) : name === "" ? t.result.nameNeeded : null;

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
