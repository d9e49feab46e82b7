// A colour as a style sheet takes it.

export function cssColour(hex: number): string {
  return `#${hex.toString(16).padStart(6, "0")}`;
}
