// Which animal is the portrait of each player of a room.

import { NAME_PARTS, type PlayerName } from "../../model/room.ts";

export function animalInName(name: PlayerName): number {
  const number = typeof name === "number" ? name : [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return number % NAME_PARTS;
}

/**
 * A generated name has the animal that it names, and a typed one gets an animal that nobody else has, while they last.
 * The order of the names makes no difference, so every screen and the replay agree.
 */
export function animalsOf(names: readonly PlayerName[]): number[] {
  const animals = new Map(
    names.filter((name) => typeof name === "number").map((name) => [name as PlayerName, animalInName(name)]),
  );
  for (const name of new Set(names.filter((each) => typeof each === "string").sort())) {
    const taken = [...animals.values()];
    const choices = Array.from({ length: NAME_PARTS }, (_, step) => (animalInName(name) + step) % NAME_PARTS);
    animals.set(name, choices.find((animal) => !taken.includes(animal)) ?? choices[0]);
  }
  return names.map((name) => animals.get(name) ?? 0);
}
