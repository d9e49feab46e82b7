// Runs in the page: plays a script through the real engine, stopping the offline clock at every call and tick.
import { Context, setContext } from "tone";
import { createEngine } from "../../../src/audio/playback/engine.ts";
import { createReverb } from "../../../src/audio/playback/reverb.ts";
import { createSamples } from "../../../src/audio/playback/samples.ts";
import { DEFAULT_SETTINGS } from "../../../src/audio/settings.ts";

const BLOCK = 128;

/** By sample rate. */
const banks = {};

export async function renderOffline({ seconds, sampleRate, tickSeconds, calls }) {
  const native = new OfflineAudioContext(2, Math.round(seconds * sampleRate), sampleRate);
  const sources = watchSources(native);
  const context = new Context({ context: native, clockSource: "offline" });
  setContext(context);
  banks[sampleRate] ??= createSamples(context);
  const engine = await createEngine(context, await banks[sampleRate], () => true);
  engine.apply(DEFAULT_SETTINGS);

  const stops = new Map();
  const plan = (at, action) => {
    const block = Math.ceil((at * sampleRate) / BLOCK);
    if (block * BLOCK < native.length) stops.set(block, [...(stops.get(block) ?? []), action]);
  };
  for (const [at, method, ...values] of calls) plan(at, () => engine[method](...values));
  for (let at = 0; at < seconds; at += tickSeconds) plan(at, () => context.emit("tick"));

  const stopped = [...stops].map(async ([block, actions]) => {
    // Half a block early, because the browser rounds up to the next block.
    await native.suspend((Math.max(0, block - 0.5) * BLOCK) / sampleRate);
    for (const action of actions) action();
    await native.resume();
  });
  const [buffer] = await Promise.all([native.startRendering(), ...stopped]);
  return { channels: await channelsOf(buffer), sources };
}

/** The reverb's answer to one click. */
export async function renderReverb({ seconds, sampleRate }) {
  const native = new OfflineAudioContext(2, seconds * sampleRate, sampleRate);
  const context = new Context({ context: native, clockSource: "offline" });
  const { input, output } = createReverb(context, (await createSamples(context)).reverb);
  const click = new AudioBufferSourceNode(native, { buffer: native.createBuffer(1, 1, sampleRate) });
  click.buffer.getChannelData(0)[0] = 1;
  click.connect(input);
  output.connect(native.destination);
  click.start();
  return { channels: await channelsOf(await native.startRendering()) };
}

const channelsOf = (buffer) => Promise.all([0, 1].map((channel) => toBase64(buffer.getChannelData(channel))));

/** Counts the buffer sources made, and the most that were in the graph at once. */
function watchSources(native) {
  const counts = { made: 0, mostAtOnce: 0 };
  const connected = new Set();
  native.createBufferSource = () => {
    const source = new AudioBufferSourceNode(native);
    source.disconnect = () => {
      connected.delete(source);
      AudioNode.prototype.disconnect.call(source);
    };
    connected.add(source);
    counts.made++;
    counts.mostAtOnce = Math.max(counts.mostAtOnce, connected.size);
    return source;
  };
  return counts;
}

function toBase64(samples) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1]);
    reader.readAsDataURL(new Blob([samples]));
  });
}
