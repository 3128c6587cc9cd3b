import { expect, test } from "vitest";
import { arena } from "../../src/arena/arena.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { decodeReplay, encodeReplay } from "../../src/runtime/replay/codec.ts";
import { Recorder } from "../../src/runtime/replay/recorder.ts";
import { verifyReplay } from "../../src/runtime/replay/verify.ts";
import { LEFT_OUT, mediaText } from "../../src/script/media.ts";
import { script } from "../script/pattern/support/run.ts";
import { pngText, wav } from "../support/media.ts";

test("a replay carries the pictures and sounds that fit, and no music, and plays the same without the rest", () => {
  const top = `defineStyle("a", { image: "a.png", radius: 3 }); defineStyle("b", { image: "b.png", radius: 9 });
    defineSound("ping", "sounds/ping.wav");`;
  const files = {
    "main.js": script('ring(param("count", 1), { style: "b" }); sound("ping");', top),
    "a.png": pngText(4, 4),
    "b.png": `data:image/png;base64,${"A".repeat(16 * 2 ** 20)}`,
    "sounds/ping.wav": mediaText("ping.wav", wav(0.1)),
    "theme.wav": mediaText("theme.wav", wav(0.2)),
  };
  const simulation = createSimulation(arena, { entry: "main.js", files, params: { count: 5 }, capacity: 4096 });
  const recorder = new Recorder(simulation);
  for (let tick = 0; tick < 5; tick++) recorder.step();
  const replay = decodeReplay(encodeReplay(recorder.finish()));
  expect(replay.scenario.files).toEqual({ ...files, "b.png": LEFT_OUT, "theme.wav": LEFT_OUT });
  expect(verifyReplay(replay, [arena])).toMatchObject({ verified: true, peakBullets: 5 });
});
