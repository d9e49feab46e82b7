// The words of Versus, in English.
export const versus = {
  ghost: "Recording",
  friend: "A friend",
  player: (number: number): string => `Player ${number}`,
  rivalBoard: "Second board",
  attacks: { obstacle: "Obstacle", blindfold: "Blindfold", handLock: "Hand lock", mirror: "Mirror" },
  duel: (number: number): string => `Duel ${number}`,
  race: "Race this",
  round: (number: number): string => `Round ${number}`,
  fired: (attack: string): string => `${attack} fired.`,
  incoming: (attack: string): string => `${attack} coming! Two pairs parry it.`,
  parried: "Parried!",
  deflected: "The attack had no effect.",
  landed: {
    obstacle: "Obstacle! More tiles.",
    blindfold: "Blindfolded!",
    handLock: "Hands locked!",
    mirror: "Mirrored!",
  },
};
