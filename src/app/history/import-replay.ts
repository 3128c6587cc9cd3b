import { TICKS_PER_SECOND } from "../../runtime/protocol.ts";
import { decodeReplay, MAX_REPLAY_BYTES, replayTooLarge } from "../../runtime/replay/codec.ts";
import type { Replay } from "../../runtime/replay/replay.ts";
import { mount } from "../../session/mount.ts";
import { summarise } from "../../ui/run/keeper.ts";
import { addToHistory, replayStore } from "../../ui/run/records.ts";
import { historyStore, newRunId } from "../../ui/run/summary.ts";
import { loadKit } from "./kits.ts";

const essenceOf = ({ scenario, inputs, commands }: Replay): string =>
  JSON.stringify([scenario, inputs.join(), commands]);

async function isInHistory(replay: Replay): Promise<boolean> {
  for (const [id, { game, ticks }] of await historyStore.all()) {
    // A saved run's summary can be a few ticks older or newer than its inputs.
    if (game !== replay.game || Math.abs(ticks - replay.inputs.length) > TICKS_PER_SECOND) continue;
    try {
      const bytes = await replayStore.get(id);
      if (bytes && essenceOf(decodeReplay(bytes)) === essenceOf(replay)) return true;
    } catch {
      // A damaged copy is no reason to refuse a whole one.
    }
  }
  return false;
}

/**
 * Adds a replay file to History. A file holds no score, so it is played through, unseen, to learn how it ends.
 * It is "verified" if it played out as it was recorded.
 */
export async function importReplay(
  file: File,
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<"verified" | "unverified" | "already there"> {
  if (file.size > MAX_REPLAY_BYTES) throw replayTooLarge();
  const replay = decodeReplay(new Uint8Array(await file.arrayBuffer()));
  if (await isInHistory(replay)) return "already there";
  const kit = await loadKit(replay.game);
  signal.throwIfAborted();
  const options = { replay, paused: true, seekable: false, controls: false, messages: false } as const;
  const session = mount(document.createElement("div"), { ...options, worker: kit.createWorker() });
  const dispose = (): void => session.dispose();
  signal.addEventListener("abort", dispose);
  try {
    session.on("state", ({ progress }) => progress !== undefined && onProgress(progress));
    if (!(await session.ready)) await session.seek(replay.inputs.length);
    if (session.state.fault) throw new Error(session.state.fault.message);
    await addToHistory(newRunId(), summarise(kit, session, { origin: "imported", speed: replay.speed }), replay);
    return session.state.unverified ? "unverified" : "verified";
  } finally {
    signal.removeEventListener("abort", dispose);
    dispose();
  }
}
