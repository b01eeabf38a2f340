import type { GameEvent } from '../board/live-board.ts';

/** One note that is struck and dies away. Times are in seconds and pitches in hertz. */
interface Note {
  readonly pitch: number;
  /** The pitch that it slides to. */
  readonly to?: number;
  readonly at?: number;
  readonly length: number;
  readonly level: number;
  readonly wave?: OscillatorType;
}

/** Notes one after another, given in semitones above the C of 523 Hz. */
function run(semitones: readonly number[], step: number, note: Omit<Note, 'pitch'>): Note[] {
  return semitones.map((semitone, i) => ({
    ...note,
    pitch: 523.25 * 2 ** (semitone / 12),
    at: (note.at ?? 0) + i * step,
  }));
}

const SOUNDS: Readonly<Record<GameEvent, readonly Note[]>> = {
  open: [{ pitch: 620, to: 420, length: 0.06, level: 0.35 }],
  cascade: run([0, 2, 4, 7, 9], 0.035, { length: 0.12, level: 0.22 }),
  flag: [{ pitch: 440, to: 880, length: 0.09, level: 0.4, wave: 'triangle' }],
  unflag: [{ pitch: 660, to: 330, length: 0.09, level: 0.3, wave: 'triangle' }],
  // A phone's speaker cannot play the low note, and makes do with the overtones of the second.
  lost: [
    { pitch: 150, to: 40, length: 0.55, level: 0.6 },
    { pitch: 190, to: 50, length: 0.35, level: 0.2, wave: 'sawtooth' },
  ],
  won: run([0, 4, 7, 12], 0.09, { length: 0.4, level: 0.3, wave: 'triangle' }),
  // It follows the sound of the win, which begins a moment before it.
  best: run([12, 16, 19, 24, 19, 24], 0.07, { at: 0.4, length: 0.35, level: 0.18 }),
};

/** An exponential fade cannot reach zero. */
const INAUDIBLE = 0.0001;
const ATTACK = 0.004;

let context: AudioContext | undefined;

/** `volume` is a percentage. */
export function play(event: GameEvent, volume: number): void {
  // Before the first click or key a browser holds sounds back, and would then play them all at once.
  if (!navigator.userActivation.hasBeenActive) return;
  context ??= new AudioContext();
  if (context.state !== 'running') void context.resume();
  // The ear hears the square as an even scale.
  const gain = (volume / 100) ** 2;
  for (const { pitch, to = pitch, at = 0, length, level, wave = 'sine' } of SOUNDS[event]) {
    const start = context.currentTime + at;
    const oscillator = new OscillatorNode(context, { type: wave });
    oscillator.frequency
      .setValueAtTime(pitch, start)
      .exponentialRampToValueAtTime(to, start + length);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level * gain, start + ATTACK)
      .exponentialRampToValueAtTime(INAUDIBLE * gain, start + 2 * length);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + 2 * length);
  }
}
