/** One note or noise, made of Web Audio nodes that free themselves when it ends. */

export interface Voice {
  readonly wave: OscillatorType | "noise";
  /** The pitch, or for noise the middle of its band. It glides to `toHz`. */
  readonly hz: number;
  readonly toHz?: number;
  readonly gain: number;
  /** Seconds: the wait before it starts, its rise, the time at full level, and its fall. */
  readonly wait?: number;
  readonly attack?: number;
  readonly hold?: number;
  readonly decay: number;
  /** A low-pass filter that closes from this many times the pitch. */
  readonly brightness?: number;
  /** Rings like a bell: frequency modulation at this many times the pitch. */
  readonly chime?: number;
  readonly detuneCents?: number;
}

const SILENT = 0.0001;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context);
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = noise.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
    noises.set(context, noise);
  }
  return noise;
}

function glide(parameter: AudioParam, from: number, to: number, start: number, end: number): void {
  parameter.setValueAtTime(from, start);
  if (to !== from) parameter.exponentialRampToValueAtTime(to, end);
}

/** Plays `voice` into `output` at `time`, with its pitches multiplied by `pitch`. */
export function playVoice(output: AudioNode, voice: Voice, time: number, pitch = 1): void {
  const { context } = output;
  const { wait = 0, attack = 0.004, hold = 0, decay } = voice;
  const start = time + wait;
  const end = start + attack + hold + decay;
  const audible = (hz: number): number => Math.min(hz, context.sampleRate / 2);
  const [hz, toHz] = [audible(voice.hz * pitch), audible((voice.toHz ?? voice.hz) * pitch)];

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(voice.gain, start + attack);
  glide(envelope.gain, voice.gain, SILENT, start + attack + hold, end);
  envelope.connect(output);

  const sources: AudioScheduledSourceNode[] = [];
  if (voice.wave === "noise") {
    const noise = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
    const band = new BiquadFilterNode(context, { type: "bandpass", Q: 0.8 });
    glide(band.frequency, hz, toHz, start, end);
    noise.connect(band).connect(envelope);
    sources.push(noise);
  } else {
    const tone = new OscillatorNode(context, { type: voice.wave, detune: voice.detuneCents ?? 0 });
    glide(tone.frequency, hz, toHz, start, end);
    sources.push(tone);
    if (voice.chime) {
      const modulator = new OscillatorNode(context, { frequency: audible(hz * voice.chime) });
      const depth = new GainNode(context);
      glide(depth.gain, 1.5 * hz, hz / 50, start, end);
      modulator.connect(depth).connect(tone.frequency);
      sources.push(modulator);
    }
    if (voice.brightness) {
      const filter = new BiquadFilterNode(context, { Q: 2 });
      glide(filter.frequency, audible(hz * voice.brightness), audible(hz * 1.5), start, end);
      tone.connect(filter).connect(envelope);
    } else {
      tone.connect(envelope);
    }
  }
  for (const source of sources) {
    source.start(start);
    source.stop(end);
  }
}
