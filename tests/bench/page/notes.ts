// Runs in the page, and counts the samples that the sound plays.

declare global {
  interface Window {
    samplesPlayed: number;
  }
}

window.samplesPlayed = 0;
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode, ...times): void {
  window.samplesPlayed++;
  start.apply(this, times);
};

export {};
