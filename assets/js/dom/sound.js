// This module makes the game's sounds on the spot, so that there is nothing to download.

/** @type {AudioContext} */
let audio;

/**
 * Plays a source `at` seconds from now, and fades it out.
 * @param {AudioScheduledSourceNode} source
 * @param {number} at
 * @param {number} seconds
 * @param {number} loudness
 * @param {AudioNode} [filter]
 */
function schedule(source, at, seconds, loudness, filter) {
  const gain = new GainNode(audio, { gain: 0 });
  const start = audio.currentTime + at;
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(loudness, start + 0.008);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  (filter ? source.connect(filter) : source).connect(gain).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** @type {(at: number, seconds: number, frequency: number, loudness: number) => void} */
function rustle(at, seconds, frequency, loudness) {
  const buffer = new AudioBuffer({ length: Math.ceil(audio.sampleRate * seconds), sampleRate: audio.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 3 });
  schedule(new AudioBufferSourceNode(audio, { buffer }), at, seconds, loudness, filter);
}

/** @param {number[]} frequencies */
function chime(...frequencies) {
  for (const [index, frequency] of frequencies.entries()) {
    schedule(new OscillatorNode(audio, { frequency }), index * 0.1, 0.6, 0.07);
  }
}

const SOUNDS = {
  roll: () => {
    for (const at of [0, 0.06, 0.11, 0.19, 0.27]) rustle(at, 0.05, 1100 + Math.random() * 900, 0.5);
  },
  pen: () => {
    for (const at of [0, 0.16]) rustle(at, 0.14, 4200, 0.14);
  },
  flourish: () => chime(659, 880),
  win: () => chime(523, 659, 784, 1047),
};

/**
 * Plays one of the game's sounds.
 * @param {keyof typeof SOUNDS} name
 */
export function play(name) {
  audio ??= new AudioContext();
  audio.resume();
  SOUNDS[name]();
}
