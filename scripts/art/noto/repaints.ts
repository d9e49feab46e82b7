// Deeper colours for the icons that, as Noto paints them, are too like another on ivory at 32 px.
type Repaint = Readonly<Record<string, string>>;

/** By icon, from Noto's colour to the one used here. */
const REPAINTS: Readonly<Record<string, Repaint | undefined>> = {
  banana: {
    "#ffe265": "#ffc814",
    "#ffb803": "#f2a100",
    "#feb804": "#f2a100",
    "#ffa726": "#e58a00",
    "#ff8e00": "#c96f00",
    "#ffe4b4": "#ffdf8a",
    "#fee4b4": "#ffdf8a",
  },
  "soft-ice-cream": { "#ffebca": "#ff9fbd", "#eac084": "#dd5b8a" },
  dumpling: { "#face90": "#e9ad5f" },
  "cherry-blossom": { "#ffbcd8": "#ff9cc6", "#fca2c8": "#f56fab" },
  "cloud-with-rain": { "#e2ebee": "#8496b3", "#b9ced2": "#5d6f91", "#4fc4f8": "#1e96ea" },
  snowflake: { "#95c7ec": "#2578d4", "#afe3ff": "#62b8f7" },
  tornado: { "#e3ebee": "#aab4bd", "#afc5cc": "#525f6b", "#b0bec5": "#525f6b" },
  "spiral-shell": { "#e0e0e0": "#f3c9a2", "#b0b0b0": "#a8623a", "#ffcbac": "#f08a7a", "#eea25d": "#b8443c" },
  "ringed-planet": { "#87c5e8": "#3f6fd1", "#569ea5": "#27408f", "#9fcfd6": "#5b8be0" },
  comet: { "#40c0e7": "#1f6fe0", "#46c2e8": "#2578e3", "#58c8ea": "#3a8ce8", "#76d2ee": "#5aa8ee" },
  sun: { "#fcc11a": "#ff9a14", "#ffa722": "#f4611a", "#fee269": "#ffd04d" },
};

export function repainted(id: string, body: string): string {
  return Object.entries(REPAINTS[id] ?? {}).reduce((painted, [from, to]) => {
    if (!painted.includes(`"${from}"`)) throw new Error(`Noto Emoji's "${id}" has no colour ${from}.`);
    return painted.replaceAll(`"${from}"`, `"${to}"`);
  }, body);
}
