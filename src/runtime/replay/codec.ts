/**
 * A replay file: "HAILSTRM", then three little-endian 32-bit numbers (the format's version, the unpacked length, and
 * the FNV-1a checksum of all that follows), then deflated JSON whose inputs are pairs of a run's length and its value.
 */
import { deflateSync, strToU8 } from "fflate";
import * as v from "valibot";
import type { Scenario } from "../../engine/game.ts";
import { isMediaFile } from "../../script/media.ts";
import { checksum, inflateJson } from "../packing.ts";
import { withMediaThatFits, withoutMedia } from "./carried-media.ts";
import { type Replay, ReplayError, recordedScenario } from "./replay.ts";
import { headerSchema, timedEntries, uint32 } from "./schema.ts";

const FORMAT_VERSION = 1;
export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;
/** Inputs take 4 bytes a tick once unpacked. */
const MAX_TICKS = MAX_REPLAY_BYTES / 4;
const MAGIC = strToU8("HAILSTRM");
const At = { version: 8, length: 12, checksum: 16, body: 20 } as const;

const bodySchema = v.object({ ...headerSchema.entries, ...timedEntries, inputRuns: v.array(uint32) });

export const replayTooLarge = (): ReplayError =>
  new ReplayError(
    `this replay is over the limit of 16 MiB unpacked (${MAX_REPLAY_BYTES} bytes). Record a shorter run.`,
  );
const damaged = (how: string): ReplayError => new ReplayError(`this replay is damaged: ${how}. Get a fresh copy.`);

function toRuns(inputs: Uint32Array): number[] {
  const runs: number[] = [];
  for (const input of inputs) {
    if (runs.at(-1) === input) runs[runs.length - 2]++;
    else runs.push(1, input);
  }
  return runs;
}

function fromRuns(runs: readonly number[]): Uint32Array {
  if (runs.length % 2 > 0) throw damaged("its last input has no value");
  let ticks = 0;
  for (let i = 0; i < runs.length; i += 2) ticks += runs[i];
  if (ticks > MAX_TICKS) throw replayTooLarge();
  const inputs = new Uint32Array(ticks);
  for (let i = 0, at = 0; i < runs.length; at += runs[i], i += 2) inputs.fill(runs[i + 1], at, at + runs[i]);
  return inputs;
}

function inflateBody(packed: Uint8Array, length: number): unknown {
  try {
    return inflateJson(packed, length);
  } catch {
    throw damaged("it does not unpack");
  }
}

/** Music is left out, and so are the pictures and sounds that do not fit the limit. The run plays the same without. */
export function encodeReplay(replay: Replay): Uint8Array<ArrayBuffer> {
  const { game, gameVersion, simulationVersion, hashVersion, scenario, speed, commands, hashes, inputs } = replay;
  const fields = {
    game,
    gameVersion,
    simulationVersion,
    hashVersion,
    scenario,
    speed,
    commands,
    hashes,
    inputRuns: toRuns(inputs),
  };
  const bodyWith = (files: Scenario["files"]) =>
    strToU8(JSON.stringify({ ...fields, scenario: { ...fields.scenario, files } }));
  const { files } = fields.scenario;
  const bare = bodyWith(files && withoutMedia(files));
  const hasMedia = files && Object.keys(files).some(isMediaFile);
  const body = hasMedia ? bodyWith(withMediaThatFits(files, MAX_REPLAY_BYTES - bare.length)) : bare;
  if (body.length > MAX_REPLAY_BYTES || inputs.length > MAX_TICKS) throw replayTooLarge();
  const packed = deflateSync(body, { level: 6 });
  const bytes = new Uint8Array(At.body + packed.length);
  const view = new DataView(bytes.buffer);
  bytes.set(MAGIC);
  view.setUint32(At.version, FORMAT_VERSION, true);
  view.setUint32(At.length, body.length, true);
  view.setUint32(At.checksum, checksum(packed), true);
  bytes.set(packed, At.body);
  return bytes;
}

/** Throws a `ReplayError` for anything but a whole, valid replay. */
export function decodeReplay(bytes: Uint8Array): Replay {
  if (bytes.length === 0) throw new ReplayError("this file is empty, so it is not a replay. Get a fresh copy.");
  if (!bytes.subarray(0, MAGIC.length).every((byte, i) => byte === MAGIC[i])) {
    throw new ReplayError("this is not a Hailstorm replay, or its start is damaged. Choose a .replay file.");
  }
  if (bytes.length <= At.body) throw damaged("it is truncated");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const version = view.getUint32(At.version, true);
  if (version > FORMAT_VERSION) {
    const versions = `format ${version}, where this one reads up to ${FORMAT_VERSION}`;
    throw new ReplayError(`this replay is from a newer Hailstorm (${versions}). Update Hailstorm to open it.`);
  }
  if (version < 1) throw damaged("it has no format version");
  const length = view.getUint32(At.length, true);
  if (length > MAX_REPLAY_BYTES) throw replayTooLarge();
  const packed = bytes.subarray(At.body);
  if (checksum(packed) !== view.getUint32(At.checksum, true)) throw damaged("it is truncated, or bytes have changed");

  const parsed = v.safeParse(bodySchema, inflateBody(packed, length), { abortEarly: true });
  if (!parsed.success) throw damaged(`its "${v.getDotPath(parsed.issues[0]) ?? "content"}" is not valid`);
  const { inputRuns, ...rest } = parsed.output;
  const inputs = fromRuns(inputRuns);
  const lastTick = Math.max(rest.commands.at(-1)?.tick ?? 0, rest.hashes.at(-1)?.tick ?? 0);
  if (lastTick > inputs.length) throw damaged(`it names tick ${lastTick}, but has only ${inputs.length} ticks`);
  return { ...rest, scenario: recordedScenario(rest), inputs };
}
