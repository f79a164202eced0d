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

/** When each die lands, in seconds. The animation `tumble` keeps the same time. */
const LANDINGS = [0.15, 0.19, 0.23, 0.27, 0.31];

/**
 * Each sound returns its vibration, as milliseconds on and off.
 * @type {Record<string, (count: number) => number[]>}
 */
const SOUNDS = {
  roll(count) {
    const landings = LANDINGS.slice(0, count || LANDINGS.length);
    for (const at of landings) {
      rustle(at, 0.05, 1100 + Math.random() * 900, 0.5);
      rustle(at + 0.13, 0.03, 1500 + Math.random() * 900, 0.15);
    }
    return [0, LANDINGS[0] * 1000, ...landings.flatMap(() => [10, 30])];
  },
  hold() {
    rustle(0, 0.025, 2600, 0.45);
    return [8];
  },
  pen() {
    for (const at of [0, 0.2]) rustle(at, 0.15, 4200, 0.14);
    return [12];
  },
  flourish() {
    chime(659, 880);
    return [25, 75, 25];
  },
  win() {
    chime(523, 659, 784, 1047, 784, 1047);
    return [30, 70, 30, 70, 30, 70, 120];
  },
  loss() {
    chime(440, 392, 330);
    return [40];
  },
};

/**
 * Plays one of the game's sounds, and has a phone that can vibrate do so.
 * @param {string} sound This is its name. For "roll", a space and the number of dice may follow.
 */
export function play(sound) {
  const [name, count] = sound.split(" ");
  audio ??= new AudioContext();
  audio.resume();
  const vibration = SOUNDS[name](Number(count));
  // Before the first tap, the browser refuses and complains.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(vibration);
}
