import { encodeReplay } from "../../../src/runtime/replay/codec.ts";
import { mount } from "../../../src/session/mount.ts";

const container = document.body.appendChild(document.createElement("div"));
container.style.cssText = "width: 240px; height: 320px";
document.body.appendChild(document.createElement("input"));

/** Mounts BulletML in the arena as `window.session`, and resolves to its fault, if any. */
function start(xml, options = {}) {
  window.session?.dispose();
  window.session = mount(container, {
    worker: new Worker(new URL("../../../src/arena/worker.ts", import.meta.url), { type: "module" }),
    scenario: { entry: "test.xml", files: { "test.xml": xml }, capacity: 4096 },
    ...options,
  });
  return window.session.ready;
}

/** Starts a pattern paused, at a size where a field px is a pixel. Its notices collect in `window.notices`. */
async function startPattern(files, options = {}) {
  container.style.cssText = "width: 480px; height: 640px";
  const ready = start("", {
    scenario: { entry: "main.js", files, capacity: 8192 },
    paused: true,
    mode: "edit",
    ...options,
  });
  window.notices = [];
  session.on("notice", (message) => notices.push(message));
  const fault = await ready;
  if (fault) throw new Error(fault.message);
}

/** The PNG of a tick, in base 64. */
async function pictureAt(tick) {
  await session.seek(tick);
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  return new Uint8Array(await (await session.renderer.capture()).arrayBuffer()).toBase64();
}

Object.assign(window, {
  start,
  startPattern,
  pictureAt,
  replayBytes: async () => [...encodeReplay(await window.session.replay())],
});
