import fc from "fast-check";
import { expect, test } from "vitest";
import { Recording } from "../../src/runtime/replay/recording.ts";
import { joinChunks } from "../../src/runtime/replay/replay.ts";
import { mergeChunks } from "../../src/ui/run/saved-runs.ts";

test("merged chunks join into the same replay as the chunks themselves, rewinds and all", () => {
  const header = { game: "g", gameVersion: 1, simulationVersion: 1, scenario: {} };
  const steps = fc.array(fc.tuple(fc.constantFrom("input", "command", "hash", "rewind", "take"), fc.nat(9)), {
    minLength: 20,
    maxLength: 80,
  });
  fc.assert(
    fc.property(steps, (all) => {
      const recording = new Recording(header);
      for (let tick = 0; tick < 12; tick++) recording.addInput(tick);
      const chunks = [recording.takeChunk(null)];
      for (const [step, n] of all) {
        if (step === "input") recording.addInput(n);
        if (step === "command") recording.addCommand([n, 0, 0, 0]);
        if (step === "hash") recording.hashes.push({ tick: recording.ticks, hash: String(n) });
        if (step === "rewind") recording.truncate(Math.max(0, recording.ticks - n));
        if (step === "take") chunks.push(recording.takeChunk(n));
      }
      const merged = [...chunks.slice(1), recording.takeChunk("last")].reduce(mergeChunks);
      expect(joinChunks({ header, chunks: [chunks[0], merged] })).toMatchObject(recording.toReplay());
      expect(merged.checkpoint).toBe("last");
    }),
    { seed: 1 },
  );
});
