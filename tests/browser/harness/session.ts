import { encodeReplay } from "../../../src/runtime/replay/codec.ts";
import { mount } from "../../../src/session/mount.ts";

const container = document.body.appendChild(document.createElement("div"));
container.style.cssText = "width: 240px; height: 320px";
document.body.appendChild(document.createElement("input"));

/** Mounts BulletML in the arena as `window.session`, and resolves to its fault, if any. */
function start(xml, options = {}) {
  window.session?.dispose();
  window.session = mount(container, {
    worker: new Worker(new URL("../../../workers/arena.ts", import.meta.url), { type: "module" }),
    scenario: { entry: "test.xml", files: { "test.xml": xml }, capacity: 4096 },
    ...options,
  });
  return window.session.ready;
}

Object.assign(window, { start, replayBytes: async () => [...encodeReplay(await window.session.replay())] });
