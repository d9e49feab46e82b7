import type { JSX } from "preact";

type Props = { name: string; line?: string; on: boolean; onFlip(on: boolean): void };

export function Switch({ name, line, on, onFlip }: Props): JSX.Element {
  return (
    <label class="switch">
      <span>
        {name} {line && <small>{line}</small>}
      </span>
      <input type="checkbox" checked={on} onChange={(event) => onFlip(event.currentTarget.checked)} />
    </label>
  );
}
