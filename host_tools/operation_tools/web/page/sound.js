// The buzzer: a square wave at whatever pitch the firmware asks for.

import { recall, remember } from "./memory.js";

const GAINS = { loud: 0.07, soft: 0.02, off: 0 };
const REST_AFTER_MS = 2000; // running audio costs processor time, even when it is silent

export class Buzzer {
  muted = recall("muted") ?? false;
  #hz = 0;
  #volume = "off";
  #audio = null;
  #timer;

  constructor() {
    // Browsers allow sound only once the visitor has done something.
    for (const type of ["pointerdown", "pointerup", "keydown"])
      addEventListener(type, () => this.#wake(), true);
  }

  play(hz = this.#hz, volume = this.#volume) {
    if (hz === this.#hz && volume === this.#volume) return;
    this.#hz = hz;
    this.#volume = volume;
    this.#apply();
  }

  mute(muted) {
    this.muted = muted;
    remember("muted", muted);
    this.#apply();
  }

  #wake() {
    if (!this.#audio) {
      const context = new AudioContext();
      const wave = new OscillatorNode(context, { type: "square" });
      const soften = new BiquadFilterNode(context, { frequency: 3500 });
      const level = new GainNode(context, { gain: 0 });
      wave.connect(soften).connect(level).connect(context.destination);
      wave.start();
      this.#audio = { context, wave, level };
    }
    this.#audio.context.resume();
    this.#apply();
  }

  #apply() {
    if (!this.#audio) return;
    const { context, wave, level } = this.#audio;
    const gain = this.#hz && !this.muted ? GAINS[this.#volume] : 0;
    if (this.#hz) wave.frequency.setValueAtTime(this.#hz, context.currentTime);
    level.gain.setTargetAtTime(gain, context.currentTime, 0.003);
    clearTimeout(this.#timer);
    if (gain) context.resume();
    else this.#timer = setTimeout(() => context.suspend(), REST_AFTER_MS);
  }
}
