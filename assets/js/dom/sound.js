// Soft sounds, made on the spot so that there is nothing to download.
let audio;

function voice(source, at, seconds, loudness, filter) {
  const gain = new GainNode(audio, { gain: 0 });
  const start = audio.currentTime + at;
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(loudness, start + 0.008);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  (filter ? source.connect(filter) : source).connect(gain).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

function rustle(at, seconds, frequency, loudness) {
  const buffer = new AudioBuffer({ length: Math.ceil(audio.sampleRate * seconds), sampleRate: audio.sampleRate });
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 3 });
  voice(new AudioBufferSourceNode(audio, { buffer }), at, seconds, loudness, filter);
}

function chime(...frequencies) {
  frequencies.forEach((frequency, index) => voice(new OscillatorNode(audio, { frequency }), index * 0.1, 0.6, 0.07));
}

const SOUNDS = {
  roll: () => [0, 0.06, 0.11, 0.19, 0.27].forEach((at) => rustle(at, 0.05, 1100 + Math.random() * 900, 0.5)),
  pen: () => [0, 0.16].forEach((at) => rustle(at, 0.14, 4200, 0.14)),
  flourish: () => chime(659, 880),
  win: () => chime(523, 659, 784, 1047),
};

export function play(name) {
  audio ??= new AudioContext();
  audio.resume();
  SOUNDS[name]();
}
