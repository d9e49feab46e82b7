// A few animals side by side, which stand for people who play together.
import type { JSX } from "preact";
import { AnimalPortrait } from "./portrait.tsx";
import "./crowd.css";

export function Crowd({ animals }: { animals: readonly number[] }): JSX.Element {
  return (
    <span class="crowd">
      {animals.map((animal, seat) => (
        <AnimalPortrait key={animal} animal={animal} seat={seat} />
      ))}
    </span>
  );
}
