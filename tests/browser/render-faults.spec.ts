import { expect, test } from "@playwright/test";
import { useRenderPage } from "./support/render-page.ts";

const shared = useRenderPage();
const { pictures } = shared;
const inPage = (run, argument) => shared.page.evaluate(run, argument);
const events = () => inPage(() => rig.events);

/** Opens `rig` on a scene, keeping hold of its WebGPU device, if any, as `window.device`. */
function openScene(kind) {
  return pictures(async (kind) => {
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function () {
      window.device = await requestDevice.call(this);
      return window.device;
    };
    window.rig = await Rig.open({ kind, size: [320, 240], field: [640, 480] });
    GPUAdapter.prototype.requestDevice = requestDevice;
    return rig.scene("sprites").draw().png();
  }, kind);
}

const redraw = () => pictures(() => rig.draw().png());

test.afterEach(() =>
  inPage(() => {
    window.rig?.close();
    window.rig = undefined;
    delete navigator.gpu.requestAdapter;
  }),
);

test("the picture comes back after each loss of the WebGL context", async () => {
  const before = await openScene("regl");
  for (const earlier of [[], ["lost", "restored"]]) {
    await inPage(() => {
      window.control = rig.renderer.canvas.getContext("webgl").getExtension("WEBGL_lose_context");
      control.loseContext();
      rig.draw(0.5);
    });
    await expect.poll(events).toEqual([...earlier, "lost"]);
    await inPage(() => rig.draw(0.7) && control.restoreContext());
    await expect.poll(events).toEqual([...earlier, "lost", "restored"]);
    expect((await redraw()).shareUnlike(before, 0)).toBe(0);
  }
});

test("a context that never comes back is replaced, with its canvas", async () => {
  const before = await openScene("regl");
  await inPage(() => {
    // Skips the wait for the old context.
    const { setTimeout } = window;
    window.setTimeout = (callback, _, ...rest) => {
      window.setTimeout = setTimeout;
      return setTimeout(callback, 0, ...rest);
    };
    rig.renderer.canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
  });
  await expect.poll(events).toEqual(["lost", "restored"]);
  expect((await redraw()).shareUnlike(before, 0)).toBe(0);
  expect(await inPage(() => [...document.querySelectorAll("canvas")].map((it) => it === rig.renderer.canvas))).toEqual([
    true,
  ]);
});

test("the picture comes back after the WebGPU device is lost", async () => {
  const before = await openScene("webgpu");
  await inPage(() => device.destroy());
  await expect.poll(events).toEqual(["lost", "restored"]);
  expect((await redraw()).shareUnlike(before, 0)).toBe(0);
  expect(await inPage(() => rig.renderer.kind)).toBe("webgpu");
});

test("with no adapter, at the start or after a loss, regl draws and says so", async () => {
  const notice = "WebGPU is not available (no adapter was found), so WebGL (regl) draws instead.";
  const before = await openScene("webgpu");
  await inPage(() => {
    navigator.gpu.requestAdapter = async () => null;
    device.destroy();
  });
  await expect.poll(events).toEqual(["lost", notice, "restored"]);
  expect((await redraw()).shareUnlike(before, 4)).toBeLessThan(0.01);
  await inPage(() => rig.close());

  expect((await openScene("webgpu")).shareUnlike(before, 4)).toBeLessThan(0.01);
  expect(await inPage(() => [rig.renderer.kind, ...rig.events])).toEqual(["regl", notice]);
});

test("a WebGPU that loses every device is given up for regl", async () => {
  await inPage(async () => {
    const { configure } = GPUCanvasContext.prototype;
    let losses = 0;
    GPUCanvasContext.prototype.configure = function (configuration) {
      if (++losses === 3) GPUCanvasContext.prototype.configure = configure;
      configure.call(this, configuration);
      setTimeout(() => configuration.device.destroy());
    };
    window.rig = await Rig.open({ kind: "webgpu" });
  });
  await expect.poll(events).toContainEqual(expect.stringContaining("it keeps losing its device"));
  await expect.poll(() => inPage(() => [rig.renderer.kind, rig.events.at(-1)])).toEqual(["regl", "restored"]);
});

test("a WebGPU shader that fails, or an error in a later frame, is reported, and regl draws instead", async () => {
  const before = await openScene("webgpu");
  await inPage(() => device.createBuffer({ size: 4, usage: 0 }) && void rig.draw(0.5));
  await expect.poll(events).toEqual(["lost", expect.stringContaining("so WebGL (regl) draws instead"), "restored"]);
  expect((await redraw()).shareUnlike(before, 4)).toBeLessThan(0.01);
  await inPage(() => rig.close());

  const sources = await inPage(async () => {
    const sources = [];
    const { createShaderModule } = GPUDevice.prototype;
    GPUDevice.prototype.createShaderModule = function ({ code }) {
      sources.push(code);
      return createShaderModule.call(this, { code: code.replaceAll("@fragment", "") });
    };
    window.rig = await Rig.open({ kind: "webgpu" });
    GPUDevice.prototype.createShaderModule = createShaderModule;
    return sources.join();
  });
  expect(sources).not.toMatch(/\boverride\b/);
  expect(await inPage(() => [rig.renderer.kind, ...rig.events])).toEqual([
    "regl",
    expect.stringMatching(/its shader for \w+ did not compile/),
  ]);
  shared.complaints.length = 0;
});

test("a WebGL shader that fails is reported, at the start or at its first use", async () => {
  const messages = await inPage(async () => {
    const { shaderSource } = WebGLRenderingContext.prototype;
    window.rig = await Rig.open();
    WebGLRenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, `${source} broken`);
    };
    rig.scene("sprites").draw().draw(0.5);
    const atStart = await Rig.open().catch((error) => error.message);
    WebGLRenderingContext.prototype.shaderSource = shaderSource;
    document.body.replaceChildren();
    return [atStart, ...rig.events];
  });
  expect(messages).toEqual(Array(2).fill(expect.stringMatching(/could not compile a shader \(ERROR.*broken/)));
  shared.complaints.length = 0;
});

test("no WebGL, and an image that does not load, each get a clear message", async () => {
  const messages = await inPage(async () => {
    const failure = (images) => Rig.open({ art: { images } }).catch((error) => error.message);
    const size = { width: 8, height: 8 };
    const messages = [
      await failure([{ ...size, url: "missing.png" }]),
      await failure([{ ...size, svg: "<svg><g></svg>" }]),
      await failure([{ width: 0, height: 8, svg: "" }]),
    ];
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
      return type === "webgl" ? null : getContext.call(this, type, ...rest);
    };
    messages.push(await failure([]));
    HTMLCanvasElement.prototype.getContext = getContext;
    document.body.replaceChildren();
    return messages;
  });
  expect(messages).toEqual([
    expect.stringContaining("image 0 (missing.png) did not load. Check the address"),
    expect.stringContaining("image 0 did not load. Give well-formed SVG"),
    expect.stringContaining("image 0 is 0 by 8 px"),
    expect.stringContaining("This browser has no WebGL"),
  ]);
});

test("disposing frees the context or device, so more games than a page has contexts cost no other its own", async () => {
  await openScene("regl");
  const alive = await inPage(async () => {
    const contexts = [];
    for (let game = 0; game < 18; game++) {
      const other = await Rig.open({ size: [16, 16] });
      contexts.push(other.renderer.canvas.getContext("webgl"));
      other.close();
    }
    return contexts.filter((gl) => !gl.isContextLost()).length;
  });
  expect(alive).toBe(0);
  expect(await events()).toEqual([]);
  await inPage(() => rig.close());

  await openScene("webgpu");
  expect(await inPage(async () => [rig.close(), (await device.lost).reason, ...rig.events].slice(1))).toEqual([
    "destroyed",
  ]);
});
