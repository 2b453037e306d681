// @ts-check

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBufferSourceNode | undefined} */
let playing;
let silence = 0;

/** Cuts the last sound short. @param {Int16Array} samples @param {number} samplesPerSecond */
export function play(samples, samplesPerSecond) {
  const card = context ?? new AudioContext();
  context = card;
  const buffer = card.createBuffer(1, samples.length, samplesPerSecond);
  buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 32768));
  playing?.stop();
  playing = new AudioBufferSourceNode(card, { buffer });
  playing.connect(card.destination);
  playing.start();
  card.resume().catch(() => {});
  // A context that runs keeps the processor awake.
  clearTimeout(silence);
  silence = setTimeout(() => card.suspend(), 8000);
}
