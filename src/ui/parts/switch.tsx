import type { JSX } from "preact";

type Props = { name: string; line?: string; on: boolean; onChange(on: boolean): void };

export function Switch({ name, line, on, onChange }: Props): JSX.Element {
  return (
    <label class="switch">
      <span>
        {name} {line && <small>{line}</small>}
      </span>
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}
