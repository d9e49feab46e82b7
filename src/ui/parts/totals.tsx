import type { JSX } from "preact";

/** A row of small named numbers. */
export function Totals({
  figures,
}: {
  figures: readonly (readonly [name: string, value: string | number])[];
}): JSX.Element {
  return (
    <dl class="figures totals">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <b>{value}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}
