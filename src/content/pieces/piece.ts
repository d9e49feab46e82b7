// The shape of a piece of music. docs/sound.md explains the notation of its strings.

/** The five notes of the scale in numbered notation: do, re, mi, sol, la. */
export type Degree = "1" | "2" | "3" | "5" | "6";

export type Section = Readonly<{
  lead: "flute" | "zheng" | "pipa" | "chime";
  /** Phrases of whole bars, played one after the other. */
  melody: readonly string[];
  /** The degree under each bar of the melody. */
  roots: string;
  /** The zheng's accompaniment in chord tones. Like every pattern, it repeats to fill the section. */
  figure: string;
  /** Percussion that plays without a combo. */
  pulse?: string;
}>;

/** How a piece is played while one side of a match leads. Its patterns replace those of every section. */
export type LeadVariation = Readonly<{
  /** How far the melody moves up. */
  octaves: number;
  figure: string;
  pulse: string;
}>;

/** How a piece is played once the clock has fallen to `secondsLeft`. */
export type Urgency = Readonly<{
  secondsLeft: number;
  beatsPerMinute: number;
  /** One bar of percussion, which is added to the piece's own. */
  pulse: string;
}>;

export type Piece = Readonly<{
  /** The MIDI note of degree 1 in the melody's middle octave. */
  do: number;
  /** The degree that the piece rests on, which makes its mode. */
  home: Degree;
  beatsPerMinute: number;
  beatsPerBar: number;
  /** Scales every note, to keep a dense piece below the hits. The default is 1. */
  gain?: number;
  sections: readonly Section[];
  /** The patterns that join at combo tiers 1, 2 and 3. The later layers follow from the melody and the roots. */
  layers: Readonly<{ blocks: string; drums: string; pipa: string }>;
  /** Without these, the piece takes no notice of the lead. */
  leadVariations?: Readonly<{ behind: LeadVariation; ahead: LeadVariation }>;
  /** In the order in which the clock reaches them. Without these, the piece takes no notice of it. */
  urgencies?: readonly Urgency[];
}>;
