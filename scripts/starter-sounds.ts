// Usage: node scripts/run.mjs scripts/starter-sounds.ts
// Synthesises the starter game's tune and bell. It needs the `lame` encoder.
import { execFileSync } from "node:child_process";

const RATE = 32_000;
const STEP_SECONDS = 0.3;
const BAR_STEPS = 8;
const hertzOf = (semitonesAboveD4: number): number => 293.66 * 2 ** (semitonesAboveD4 / 12);

/** Each overtone is a ratio to the pitch, a loudness, and the seconds in which it fades to a third. */
type Timbre = readonly (readonly [ratio: number, gain: number, seconds: number])[];
const STRING: Timbre = [1, 2, 3, 4, 5, 6].map((n) => [n, 1 / n ** 1.4, 0.55 / n]);
const BELL: Timbre = [
  [1, 1, 0.4],
  [2.76, 0.4, 0.2],
  [5.4, 0.2, 0.08],
];

/** A note that rings past the end comes back at `loopFrom`, so the tune repeats without a seam. */
function strike(samples: Float32Array, timbre: Timbre, at: number, note: number, loudness: number, loopFrom = 0): void {
  for (let i = 0; i < 2 * RATE; i++) {
    const time = i / RATE;
    let place = Math.round(at * RATE) + i;
    if (place >= samples.length && loopFrom === 0) return;
    if (place >= samples.length) place += Math.round(loopFrom * RATE) - samples.length;
    for (const [ratio, gain, seconds] of timbre) {
      const envelope = Math.min(1, time / 0.004) * Math.exp(-time / seconds);
      samples[place] += loudness * gain * envelope * Math.sin(2 * Math.PI * hertzOf(note) * ratio * time);
    }
  }
}

/** One bar of accompaniment alone, and then eight with a melody in D minor pentatonic. */
function tune(): Float32Array {
  const melody =
    "12 . 10 7 10 . 12 . 15 . 12 10 7 . . . 5 . 7 10 12 . 10 7 5 . 3 5 7 . . . 12 . 15 17 19 . 17 15 12 . 15 12 10 . 7 . 5 7 10 . 7 5 3 . 0 . . . 7 . 10 .";
  const roots = [0, 0, -4, -2, 0, 3, -4, -2, 0];
  const loopFrom = BAR_STEPS * STEP_SECONDS;
  const samples = new Float32Array(Math.round(roots.length * loopFrom * RATE));
  for (let step = 0; step < roots.length * BAR_STEPS; step++) {
    const at = step * STEP_SECONDS;
    const root = roots[Math.floor(step / BAR_STEPS)] - 12;
    strike(samples, STRING, at, root + [0, 7, 12, 7][step % 4], step % 4 === 0 ? 0.2 : 0.1, loopFrom);
    const note = Number(melody.split(" ")[step - BAR_STEPS]);
    if (!Number.isNaN(note)) strike(samples, STRING, at, note, 0.2, loopFrom);
  }
  return samples;
}

function bell(): Float32Array {
  const samples = new Float32Array(1.6 * RATE);
  for (const [index, note] of [12, 19].entries()) strike(samples, BELL, 0.07 * index, note, 0.25);
  return samples;
}

for (const [name, samples] of Object.entries({ dusk: tune(), bell: bell() })) {
  const input = new Uint8Array(Int16Array.from(samples, (sample) => 32_767 * Math.tanh(sample)).buffer);
  const raw = ["-r", "-s", String(RATE / 1000), "-m", "m"];
  execFileSync("lame", ["--quiet", ...raw, "-V", "7", "-", `assets/starter/sounds/${name}.mp3`], { input });
}
