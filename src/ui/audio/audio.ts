/** All sound. Until the first gesture, and where there is no Web Audio, every call here is silent and harmless. */
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { startTrack } from "./music.ts";
import { SOUNDS, type SoundName } from "./sounds.ts";
import { TRACKS, type TrackName } from "./tracks.ts";
import { playVoice } from "./voice.ts";

interface Mixer {
  readonly context: AudioContext;
  readonly music: GainNode;
  /** From left to right. */
  readonly effects: readonly StereoPannerNode[];
  readonly effectsVolume: GainNode;
}

const PANS = [-0.8, -0.53, -0.27, 0, 0.27, 0.53, 0.8];
/** Music outlives its scene by this long, so that it plays on into a next scene that wants the same. */
const CARRY_OVER_MS = 600;

const mixer = signal<Mixer | undefined>(undefined);
const wantedTrack = signal<TrackName | undefined>(undefined);
const musicIsOn = signal(true);
const lastPlayedAt = new Map<SoundName, number>();
let effectsAreOn = true;
let menusHaveMusic = true;
let silenceTimer: number | undefined;

function createMixer(): Mixer {
  const context = new AudioContext();
  const limiter = new DynamicsCompressorNode(context, { threshold: -10, ratio: 12 });
  limiter.connect(context.destination);
  const [music, effectsVolume] = [new GainNode(context), new GainNode(context)];
  music.connect(limiter);
  effectsVolume.connect(limiter);
  const effects = PANS.map((pan) => new StereoPannerNode(context, { pan }));
  for (const panner of effects) panner.connect(effectsVolume);
  return { context, music, effects, effectsVolume };
}

/** Browsers allow sound only after a gesture, and a call or another app can take it away again. */
function wake(byGesture: boolean): void {
  if (typeof AudioContext === "undefined") return;
  let context = mixer.peek()?.context;
  // After a call, iOS can leave a context interrupted for good, whatever is asked of it.
  const isStuck = byGesture && context?.state === "interrupted";
  if (isStuck) context?.close().catch(() => {});
  if (!context || isStuck || context.state === "closed") {
    mixer.value = createMixer();
    context = mixer.value.context;
    lastPlayedAt.clear();
  }
  if (context.state !== "running") context.resume().catch(() => {});
}

export function startAudio(volumes: ReadonlySignal<{ musicVolume: number; effectsVolume: number }>): void {
  for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown", "click"]) {
    addEventListener(gesture, () => wake(true), true);
  }
  document.addEventListener("visibilitychange", () => {
    const context = mixer.peek()?.context;
    if (context && document.hidden) context.suspend().catch(() => {});
    else if (context) wake(false);
  });
  effect(() => {
    const { musicVolume, effectsVolume } = volumes.value;
    effectsAreOn = effectsVolume > 0;
    musicIsOn.value = musicVolume > 0;
    if (!mixer.value) return;
    // Squared, so that the sliders feel even.
    mixer.value.music.gain.value = musicVolume ** 2;
    mixer.value.effectsVolume.gain.value = effectsVolume ** 2;
  });
  effect(() => {
    if (mixer.value && wantedTrack.value && musicIsOn.value) {
      return startTrack(mixer.value.music, TRACKS[wantedTrack.value]);
    }
  });
}

/** `across` places the sound, from 0 at the left of the field to 1 at the right. Too frequent plays are left out. */
export function playSound(name: SoundName, across = 0.5): void {
  const current = mixer.peek();
  if (current?.context.state !== "running" || !effectsAreOn) return;
  const { voices, gap, variation } = SOUNDS[name];
  const now = current.context.currentTime;
  if (now < (lastPlayedAt.get(name) ?? -gap) + gap) return;
  lastPlayedAt.set(name, now);
  const output = current.effects[Math.round(Math.min(1, Math.max(0, across || 0)) * (PANS.length - 1))];
  const pitch = 1 + variation * (2 * Math.random() - 1);
  for (const voice of voices) playVoice(output, voice, now, pitch);
}

/** For a game of someone's own, which our menus' tune would not suit. */
export function silenceMenus(): void {
  menusHaveMusic = false;
}

/** Changes to this track, or to silence, when the component appears and whenever `track` changes. */
export function useMusic(track: TrackName | undefined): void {
  useLayoutEffect(() => {
    clearTimeout(silenceTimer);
    wantedTrack.value = track === "menu" && !menusHaveMusic ? undefined : track;
    return () => {
      silenceTimer = window.setTimeout(() => {
        wantedTrack.value = undefined;
      }, CARRY_OVER_MS);
    };
  }, [track]);
}
