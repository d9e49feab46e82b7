// The figures of two players, side by side.
import type { ComponentChildren, JSX } from "preact";

/** A figure that a player does not have is left out. */
export type ComparedRow = Readonly<{ name: string; values: readonly (string | number | undefined)[] }>;

type Props = { names: readonly string[]; rows: readonly ComparedRow[]; between?: ComponentChildren };

export function SideBySide({ names, rows, between }: Props): JSX.Element {
  const [first, second] = names.map((name, seat) => (
    <th key={seat} scope="col" dir="auto">
      {name}
    </th>
  ));
  return (
    <table class="comparison">
      <thead>
        <tr>
          {first}
          <td>{between}</td>
          {second}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, values }) => (
          <tr key={name}>
            <td>{values[0] ?? "–"}</td>
            <th scope="row">{name}</th>
            <td>{values[1] ?? "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
