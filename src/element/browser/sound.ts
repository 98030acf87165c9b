// A tile's click and the chime for one's turn. They are synthesised, so there is no file to load.

interface Note {
  readonly hertz: number;
  /** When it starts and how long it takes to die away, in seconds. */
  readonly delay: number;
  readonly length: number;
}

const SOUNDS = {
  click: [
    { hertz: 1900, delay: 0, length: 0.03 },
    { hertz: 620, delay: 0, length: 0.06 },
  ],
  // E5 and A5, after the click of the tile that ended the turn before.
  chime: [
    { hertz: 659, delay: 0.2, length: 0.35 },
    { hertz: 880, delay: 0.32, length: 0.5 },
  ],
} satisfies Record<string, readonly Note[]>;

const VOLUME = 0.2;
/** An exponential fade cannot reach zero. */
const SILENCE = 0.001;

let context: AudioContext | undefined;

/** Browsers keep a page silent until it has had a tap or a key. Call this from such an event. */
export function allowSound(): void {
  context ??= new AudioContext();
  // With no output device this fails, and the game goes on in silence.
  context.resume().catch(() => {});
}

export function playSound(name: keyof typeof SOUNDS): void {
  if (!context) return;
  for (const { hertz, delay, length } of SOUNDS[name]) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency: hertz });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
