// The words of the campaign and of Marathon, in English.
export const campaign = {
  level: (number: number): string => `Level ${number}`,
  hidden: "Hidden level",
  stars: (count: number): string => `${count} of 3 stars`,
  target: (score: number): string => `Target ${score}`,
  withBonus: "with time bonus",
  standing: "Score with the time bonus",
  map: "Level map",
  wave: (wave: number, waves: number): string => `Wave ${wave}/${waves}`,
  board: (board: number, boards: number): string => `Board ${board}/${boards}`,
  lives: (count: number): string => `Lives: ${count}`,
  reward: (item: string, hits: number): string => `${item} in ${hits} more ${hits === 1 ? "hit" : "hits"}`,
  notices: {
    bombArmed: "Pick a tile to blow up. Press Bomb again to cancel.",
    bombed: "Blown up.",
    hourglass: "The clock stands still for 10 s.",
    earned: (item: string): string => `Earned: ${item}!`,
    thawed: (count: number): string => `${count} thawed.`,
    ring: "The board grows! +30 s",
    fresh: (shift: string): string => `Next board: ${shift}. +1 life`,
    lifeLost: (lives: number): string => `No moves left: one life lost, ${lives} to go.`,
    turned: "The board has turned.",
  },
  lessons: {
    links: [
      "Press the two glowing tiles. Equal tiles vanish when a line joins them.",
      "The line may turn a corner, but never cross a tile.",
      "Two turns at most, and it may run outside the board.",
      "Now a combo: match three pairs, each before the gauge runs out.",
      "Combos score more. Clear the board with the bar past the first star.",
    ],
    walls: ["Walls block the line. Link the glowing pair.", "Walls never move. Find the way round them."],
    shift: [
      "Link the glowing pair, and watch the others slide.",
      "The arrow shows which way tiles slide after each pair.",
    ],
    ice: ["Frozen tiles can’t be picked. Clear a tile beside one.", "Ice breaks as soon as a cell beside it empties."],
    veil: ["Press the glowing veil to look under it.", "A veil falls again after a moment. Remember the face!"],
    bomb: [
      "Press Bomb to arm it.",
      "Now pick any tile: it goes with a partner, with no line.",
      "Every fourth hit of a combo earns an item.",
    ],
    hourglass: ["Press Hourglass to stop the clock for 10 s.", "Time saved is score: each second left adds 5."],
    growth: ["When a quarter of the tiles is left, the board grows.", "Clear the last wave to win."],
    stillWater: [
      "Chain two pairs: the clock stands still during a combo.",
      "Keep the combo alive, and no time passes.",
    ],
    obstacle: [
      "Chain three pairs to throw an Obstacle at your rival.",
      "When an attack is announced, quickly clear two pairs to parry it.",
      "Attack with combos, parry with quick pairs, and clear your board first.",
    ],
    blindfold: [
      "Blindfold veils your board. Keep two pairs in mind, and parry it.",
      "Under a blindfold, a pressed tile still shows its face.",
    ],
    handLock: [
      "Hand lock stops your moves. Clear two pairs in time to parry it.",
      "Locked? Look for your next pair: your combo waits.",
    ],
    mirror: [
      "Mirror flips your board. Clear two pairs in time to parry it.",
      "After a flip, every pair still links, on the other side.",
    ],
    lanternlight: ["Only the tiles near your last pair are lit.", "Carry the light with you, or lift a veil to look."],
    carousel: [
      "After every sixth pair, the board makes a half turn.",
      "Count your pairs, and know where the next will land.",
    ],
  },
};
