// Seeded randomness. Shared links depend on every draw, so the arithmetic here must never change.

/** Returns a whole number from 0 up to, but not including, `count`. */
export type Random = (count: number) => number;

/** Spreads every bit of a 32-bit word over the whole word (the MurmurHash3 finaliser). */
function scramble(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function createRandom(seed: string): Random {
  let counter = 0x9e3779b9;
  let key = 0x7f4a7c15;
  for (let index = 0; index < seed.length; index++) {
    counter = scramble(counter + seed.charCodeAt(index));
    key = scramble(key ^ counter);
  }
  return (count) => {
    counter = (counter + 0x9e3779b9) >>> 0;
    return Math.floor((scramble(scramble(counter) ^ key) / 2 ** 32) * count);
  };
}

/** Yields the items in a uniformly random order, drawing one number for each item that is read. It reorders `items`. */
export function* inRandomOrder<T>(items: T[], random: Random): Generator<T, void> {
  for (let next = 0; next < items.length; next++) {
    const chosen = next + random(items.length - next);
    [items[next], items[chosen]] = [items[chosen], items[next]];
    yield items[next];
  }
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return [...inRandomOrder([...items], random)];
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)];
}
