/** Plays the sound and music files of authors. A session that has none never opens an audio context. */
import type { Scenario } from "../engine/game.ts";
import { type NamedFile, soundOfEvent } from "../engine/own-art.ts";
import { SOUNDS } from "../engine/properties.ts";
import { isLeftOut, mediaBytes } from "../script/media.ts";
import { readerOf } from "../script/sources.ts";
import type { Music } from "./session.ts";

/** A ring of 100 bullets that each play a sound should not be 100 times as loud. */
const LEAST_GAP_S = 0.03;
const MOST_VOICES = 32;
const WIDEST_PAN = 0.8;
const FADE_S = 0.25;
const GESTURES = ["pointerdown", "pointerup", "keydown", "click"];

/** One file, decoded once however many runs use it. */
interface Clip {
  /** The scenario's text for it, or its address. */
  readonly source: string | undefined;
  readonly ready: Promise<void>;
  buffer?: AudioBuffer;
  playedAt: number;
}

interface Mixer {
  readonly context: AudioContext;
  readonly sounds: GainNode;
  readonly music: GainNode;
}

async function fetchBytes(url: string): Promise<ArrayBuffer> {
  if (url.startsWith("data:")) return mediaBytes(url).buffer;
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  return response.arrayBuffer();
}

export class OwnAudio {
  private mixer: Mixer | undefined;
  private readonly volumes = { sounds: 1, music: 1 };
  private voices = 0;
  private read = readerOf();
  /** What the page gave, by name, and the scenario's files, by path. */
  private readonly given = new Map<string, Clip>();
  private readonly carried = new Map<string, Clip>();
  private runSounds: readonly NamedFile[] = [];
  private wantedMusic: Music | undefined;
  private playing: { readonly clip: Clip; readonly loopFrom: number; stop?: () => void } | undefined;
  private started = false;

  constructor(
    private readonly notify: (message: string) => void,
    private readonly lifetime: AbortSignal,
    private readonly addresses: Readonly<Record<string, string>> = {},
  ) {
    lifetime.addEventListener("abort", () => void this.mixer?.context.close().catch(() => {}));
  }

  setVolumes(sounds = this.volumes.sounds, music = this.volumes.music): void {
    Object.assign(this.volumes, { sounds, music });
    if (!this.mixer) return;
    // Squared, so that a slider feels even.
    this.mixer.sounds.gain.value = sounds ** 2;
    this.mixer.music.gain.value = music ** 2;
  }

  /** Decodes a run's sounds now, so that the first of each is on time, and a bad one is reported at once. */
  startRun(sounds: readonly NamedFile[], { files }: Scenario): void {
    for (const [name, url] of this.started ? [] : Object.entries(this.addresses)) {
      this.given.set(
        name,
        this.decode(url, `The sound ${JSON.stringify(name)}`, () => fetchBytes(url)),
      );
    }
    this.started = true;
    this.read = readerOf(files);
    this.runSounds = sounds;
    for (const [file, clip] of this.carried) if (clip.source !== this.read(file)) this.carried.delete(file);
    for (const { name, file, place } of sounds) {
      if (!this.given.has(name)) this.clipOf(file, `${place.file}:${place.line}:${place.column}: the sound`);
    }
    this.setMusic(this.wantedMusic);
  }

  /** For a pattern's `sound`. A stock one plays here only if the page gave a file for it. */
  playEvent(kind: number, across: number): void {
    const own = kind < 0 ? this.runSounds.at(soundOfEvent(kind)) : undefined;
    this.playClip(this.given.get(own?.name ?? SOUNDS[kind]) ?? (own && this.carried.get(own.file)), across);
  }

  play(name: string, across: number): void {
    const own = this.runSounds.find((sound) => sound.name === name);
    this.playClip(this.given.get(name) ?? (own && this.carried.get(own.file)), across);
  }

  setMusic(music: Music | undefined): void {
    this.wantedMusic = music;
    const clip = music && this.started ? this.musicClip(music) : undefined;
    const loopFrom = music?.loopFrom ?? 0;
    if (clip === this.playing?.clip && loopFrom === (this.playing?.loopFrom ?? 0)) return;
    this.playing?.stop?.();
    const playing: typeof this.playing = clip && { clip, loopFrom };
    this.playing = playing;
    void playing?.clip.ready.then(() => {
      if (this.playing === playing && playing.clip.buffer) playing.stop = this.loop(playing.clip.buffer, loopFrom);
    });
  }

  private musicClip(music: Music): Clip {
    if ("file" in music) return this.clipOf(music.file, "The music");
    const { url } = music;
    if (this.playing?.clip.source === url) return this.playing.clip;
    return this.decode(url, `The music ${JSON.stringify(url.slice(0, 120))}`, () => fetchBytes(url));
  }

  private clipOf(file: string, what: string): Clip {
    const text = this.read(file);
    const title = `${what} ${JSON.stringify(file)}`;
    const clip = this.carried.get(file) ?? this.decode(text, title, async () => mediaBytes(text ?? "").buffer);
    this.carried.set(file, clip);
    return clip;
  }

  private decode(source: string | undefined, title: string, bytes: () => Promise<ArrayBuffer>): Clip {
    const complain = (problem: string): void => {
      if (!this.lifetime.aborted) this.notify(`${title} ${problem} The game goes on without it.`);
    };
    const load = async (): Promise<void> => {
      if (source === undefined) return complain("is missing. Check its path.");
      if (isLeftOut(source)) return complain("was left out of this replay.");
      const data = await bytes().catch(() => complain("did not load. Check the address and the connection."));
      if (!data) return;
      try {
        clip.buffer = await this.open().context.decodeAudioData(data);
      } catch {
        complain("cannot be decoded by this browser. Save it again, as MP3 or WAV.");
      }
    };
    const clip: Clip = { source, playedAt: -Infinity, ready: load() };
    return clip;
  }

  private playClip(clip: Clip | undefined, across: number): void {
    const { mixer } = this;
    if (!clip?.buffer || mixer?.context.state !== "running" || this.volumes.sounds === 0) return;
    const { context } = mixer;
    if (this.voices === MOST_VOICES || context.currentTime < clip.playedAt + LEAST_GAP_S) return;
    clip.playedAt = context.currentTime;
    const pan = WIDEST_PAN * (2 * Math.min(1, Math.max(0, across || 0)) - 1);
    const voice = new AudioBufferSourceNode(context, { buffer: clip.buffer });
    voice.connect(new StereoPannerNode(context, { pan })).connect(mixer.sounds);
    voice.onended = () => this.voices--;
    this.voices++;
    voice.start();
  }

  /** Returns a function that fades it out. */
  private loop(buffer: AudioBuffer, loopFrom: number): () => void {
    const { context, music } = this.open();
    const loopStart = loopFrom < buffer.duration ? loopFrom : 0;
    const voice = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart, loopEnd: buffer.duration });
    const fader = new GainNode(context);
    voice.connect(fader).connect(music);
    voice.start();
    return () => {
      fader.gain.setTargetAtTime(0, context.currentTime, FADE_S / 4);
      voice.stop(context.currentTime + FADE_S);
    };
  }

  private open(): Mixer {
    if (this.mixer) return this.mixer;
    this.lifetime.throwIfAborted();
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, { threshold: -6, ratio: 12 });
    const [sounds, music] = [new GainNode(context), new GainNode(context)];
    for (const gain of [sounds, music]) gain.connect(limiter).connect(context.destination);
    // Browsers allow sound only after a gesture, and a call or another app can take it away again.
    const follow = (): void => void context[document.hidden ? "suspend" : "resume"]().catch(() => {});
    const listening = { capture: true, signal: this.lifetime };
    for (const gesture of GESTURES) addEventListener(gesture, follow, listening);
    document.addEventListener("visibilitychange", follow, listening);
    this.mixer = { context, sounds, music };
    this.setVolumes();
    return this.mixer;
  }
}
