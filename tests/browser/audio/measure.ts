// Measures a render: level, onset, spectrum and pitch.

export function cut({ sampleRate, left, right }, from, to) {
  const [start, end] = [from, to].map((seconds) => Math.round(seconds * sampleRate));
  if (start < 0 || end > left.length || end <= start) throw new Error(`No audio from ${from} to ${to} s.`);
  return { sampleRate, left: left.subarray(start, end), right: right.subarray(start, end) };
}

export function peak({ left, right }) {
  let most = 0;
  for (let i = 0; i < left.length; i++) most = Math.max(most, Math.abs(left[i]), Math.abs(right[i]));
  return most;
}

export function rms({ left, right }) {
  return Math.sqrt(left.reduce((sum, sample, i) => sum + sample ** 2 + right[i] ** 2, 0) / (2 * left.length));
}

export function decibels(ratio) {
  return 20 * Math.log10(ratio);
}

export function difference(a, b) {
  const minus = (side) => a[side].map((sample, i) => sample - b[side][i]);
  return { sampleRate: a.sampleRate, left: minus("left"), right: minus("right") };
}

/** The level of the quietest stretch of `seconds`. */
export function quietest(audio, seconds) {
  const count = Math.floor(audio.left.length / audio.sampleRate / seconds);
  return Math.min(...Array.from({ length: count }, (_, i) => rms(cut(audio, i * seconds, (i + 1) * seconds))));
}

/** Seconds until the first sample above `threshold`. */
export function onset({ sampleRate, left }, threshold) {
  const index = left.findIndex((sample) => Math.abs(sample) > threshold);
  return index < 0 ? Infinity : index / sampleRate;
}

/** `{ hz, power }` for each bin of a Hann-windowed transform, padded to bins of 4 Hz or finer. */
export function spectrum({ sampleRate, left, right }) {
  const size = 2 ** Math.ceil(Math.log2(Math.max(left.length, sampleRate / 4)));
  const [real, imaginary] = [new Float64Array(size), new Float64Array(size)];
  for (let i = 0; i < left.length; i++) real[i] = (left[i] + right[i]) * Math.sin((Math.PI * i) / left.length) ** 2;
  transform(real, imaginary);
  return Array.from({ length: size / 2 }, (_, bin) => ({
    hz: (bin * sampleRate) / size,
    power: real[bin] ** 2 + imaginary[bin] ** 2,
  }));
}

/** The strongest frequency above the drums, as a MIDI pitch with a fraction. */
export function pitch(audio) {
  const bins = spectrum(audio).filter(({ hz }) => hz > 240);
  return toPitch(bins.reduce((best, bin) => (bin.power > best.power ? bin : best)).hz);
}

export function shareAbove(audio, limitHz) {
  const bins = spectrum(audio);
  return totalPower(bins.filter(({ hz }) => hz > limitHz)) / totalPower(bins);
}

/** The share of the power above the drums that lies within a quarter tone of the pentatonic scale on `tonic`. */
export function shareInKey(audio, tonic) {
  const bins = spectrum(audio).filter(({ hz }) => hz > 240);
  const inKey = bins.filter(({ hz }) => [0, 2, 4, 7, 9].includes((Math.round(toPitch(hz)) - tonic + 120) % 12));
  return totalPower(inKey) / totalPower(bins);
}

/** The amplitude in each semitone from C3 to C7, for each stretch of `seconds`: a coarse piano roll. */
export function pianoRoll(audio, seconds) {
  const count = Math.floor(audio.left.length / audio.sampleRate / seconds);
  return Array.from({ length: count }, (_, i) => {
    const keys = Array(49).fill(0);
    for (const { hz, power } of spectrum(cut(audio, i * seconds, (i + 1) * seconds))) {
      const key = Math.round(toPitch(hz)) - 48;
      if (key >= 0 && key < keys.length) keys[key] += power;
    }
    return keys.map(Math.sqrt);
  }).flat();
}

/** The cosine between two lists: 1 for the same shape, 0 for nothing in common. */
export function likeness(a, b) {
  const dot = (x, y) => x.reduce((sum, value, i) => sum + value * y[i], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

function totalPower(bins) {
  return bins.reduce((total, { power }) => total + power, 0);
}

function toPitch(hz) {
  return 69 + 12 * Math.log2(hz / 440);
}

/** A radix-2 fast Fourier transform, in place. */
function transform(real, imaginary) {
  const size = real.length;
  for (let i = 1, mirrored = 0; i < size; i++) {
    let bit = size >> 1;
    for (; mirrored & bit; bit >>= 1) mirrored ^= bit;
    mirrored ^= bit;
    if (i < mirrored) {
      [real[i], real[mirrored]] = [real[mirrored], real[i]];
      [imaginary[i], imaginary[mirrored]] = [imaginary[mirrored], imaginary[i]];
    }
  }
  for (let half = 1; half < size; half *= 2) {
    for (let k = 0; k < half; k++) {
      const cos = Math.cos((Math.PI * k) / half);
      const sin = Math.sin((Math.PI * k) / half);
      for (let even = k; even < size; even += 2 * half) {
        const odd = even + half;
        const turnedReal = cos * real[odd] + sin * imaginary[odd];
        const turnedImaginary = cos * imaginary[odd] - sin * real[odd];
        real[odd] = real[even] - turnedReal;
        imaginary[odd] = imaginary[even] - turnedImaginary;
        real[even] += turnedReal;
        imaginary[even] += turnedImaginary;
      }
    }
  }
}
