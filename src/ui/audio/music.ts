import type { Track } from "./tracks.ts";
import { playVoice, type Voice } from "./voice.ts";

const STEPS_PER_BAR = 16;
const STEPS_PER_SECTION = 8 * STEPS_PER_BAR;
/** Notes are scheduled this far ahead, which outlasts a busy main thread. */
const LOOKAHEAD_SECONDS = 0.6;
const FADE_SECONDS = 0.4;

/** The arrangement. After the last section it repeats from the second. */
const SECTIONS: readonly { tune?: 0 | 1; drums: string }[] = [
  { drums: "kh" },
  { tune: 0, drums: "ksh" },
  { tune: 1, drums: "ksh" },
  { tune: 0, drums: "h" },
  { tune: 1, drums: "ksh" },
  { drums: "ks" },
];

const DRUMS: Readonly<Record<string, Voice>> = {
  k: { wave: "sine", hz: 140, toHz: 36, decay: 0.32, gain: 0.55 },
  s: { wave: "noise", hz: 2200, toHz: 1100, decay: 0.22, gain: 0.34 },
  h: { wave: "noise", hz: 9000, decay: 0.06, gain: 0.11 },
};

export function stepsOf(line: string): string[] {
  return line.split(/[\s|]+/);
}

/** The note that starts at this step, and how many steps it lasts. */
function noteAt(line: string, step: number): { degree: number; steps: number } | undefined {
  const marks = stepsOf(line);
  const degree = Number(marks[step]);
  if (Number.isNaN(degree)) return undefined;
  let steps = 1;
  while (marks[step + steps] === "-") steps++;
  return { degree, steps };
}

const stepSeconds = (track: Track): number => 15 / track.beatsPerMinute;

/** The voices that start at a step of the track: those heard as they are, and those that also echo. */
export function voicesAt(track: Track, step: number): { dry: Voice[]; echoing: Voice[] } {
  const played = Math.floor(step / STEPS_PER_SECTION);
  const section = SECTIONS[played === 0 ? 0 : 1 + ((played - 1) % (SECTIONS.length - 1))];
  const inSection = step % STEPS_PER_SECTION;
  const inBar = step % STEPS_PER_BAR;
  const chord = track.chords[Math.floor(inSection / STEPS_PER_BAR)];
  const seconds = stepSeconds(track);
  const hzOf = (degree: number): number => {
    const octave = Math.floor(degree / 7);
    return 440 * 2 ** (octave + (track.root + track.scale[degree - 7 * octave] - 69) / 12);
  };
  const dry: Voice[] = [];
  const echoing: Voice[] = [];

  if (inBar === 0) {
    const swell = { attack: 5 * seconds, hold: 9 * seconds, decay: 14 * seconds, brightness: 4, gain: 0.028 };
    for (const [i, degree] of [0, 2, 4, 7].entries()) {
      dry.push({ wave: "sawtooth", hz: hzOf(chord + degree), detuneCents: i % 2 ? 7 : -7, ...swell });
    }
  }
  const bass = noteAt(track.bass, inBar);
  if (bass) {
    const hold = 0.6 * bass.steps * seconds;
    dry.push({ wave: "sawtooth", hz: hzOf(chord + bass.degree - 7), brightness: 4, hold, decay: 0.25, gain: 0.11 });
  }
  const drum = stepsOf(track.drums)[inBar];
  if (section.drums.includes(drum)) dry.push(DRUMS[drum]);
  const pluck = noteAt(track.arpeggio, inBar);
  if (pluck) {
    const gain = inBar % 4 === 0 ? 0.085 : 0.055;
    echoing.push({ wave: "triangle", hz: hzOf(chord + pluck.degree + 7), decay: 4 * seconds, gain });
  }
  const note = section.tune !== undefined && step % 2 === 0 && noteAt(track.tunes[section.tune], inSection / 2);
  if (note) {
    const [hz, hold] = [hzOf(note.degree + 7), 1.4 * note.steps * seconds];
    if (track.lead === "bell") echoing.push({ wave: "sine", hz, chime: 2, decay: 1.2 + 2 * hold, gain: 0.17 });
    else echoing.push({ wave: "square", hz, brightness: 5, attack: 0.02, hold, decay: 0.45, gain: 0.06 });
  }
  return { dry, echoing };
}

/** Returns an input that is heard at once, and then from left and right in turn, duller each time. */
function createEcho(output: AudioNode, seconds: number): AudioNode {
  const { context } = output;
  const input = new GainNode(context);
  input.connect(output);
  let previous: AudioNode = input;
  for (const pan of [-0.7, 0.7, -0.4, 0.4]) {
    previous = previous
      .connect(new DelayNode(context, { delayTime: seconds }))
      .connect(new BiquadFilterNode(context, { frequency: 2400 }))
      .connect(new GainNode(context, { gain: 0.45 }));
    previous.connect(new StereoPannerNode(context, { pan })).connect(output);
  }
  return input;
}

/** Plays the track until the returned function fades it out. It keeps its place while the context is suspended. */
export function startTrack(output: AudioNode, track: Track): () => void {
  const { context } = output;
  const fader = new GainNode(context);
  fader.connect(output);
  const echo = createEcho(fader, 3 * stepSeconds(track));
  const startedAt = context.currentTime + 0.1;
  let step = 0;

  function schedule(): void {
    for (; ; step++) {
      const time = startedAt + step * stepSeconds(track);
      if (time > context.currentTime + LOOKAHEAD_SECONDS) return;
      if (time < context.currentTime) continue;
      const { dry, echoing } = voicesAt(track, step);
      for (const voice of dry) playVoice(fader, voice, time);
      for (const voice of echoing) playVoice(echo, voice, time);
    }
  }

  schedule();
  const timer = setInterval(schedule, 150);
  return () => {
    clearInterval(timer);
    fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 2);
    setTimeout(() => fader.disconnect(), 4000 * FADE_SECONDS);
  };
}
