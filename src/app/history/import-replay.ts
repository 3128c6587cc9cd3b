import { decodeReplay, MAX_REPLAY_BYTES, replayTooLarge } from "../../runtime/replay/codec.ts";
import { mount } from "../../session/mount.ts";
import { summarise } from "../../ui/run/keeper.ts";
import { addToHistory } from "../../ui/run/records.ts";
import { loadKit } from "./kits.ts";

/**
 * Adds a replay file to History. A file holds no score, so it is played through, unseen, to learn how it ends.
 * Resolves to whether it played out as it was recorded.
 */
export async function importReplay(
  file: File,
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<boolean> {
  if (file.size > MAX_REPLAY_BYTES) throw replayTooLarge();
  const replay = decodeReplay(new Uint8Array(await file.arrayBuffer()));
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
    await addToHistory(summarise(kit, session, "imported", replay.speed), replay);
    return !session.state.unverified;
  } finally {
    signal.removeEventListener("abort", dispose);
    dispose();
  }
}
