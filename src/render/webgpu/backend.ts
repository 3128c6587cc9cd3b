import { QUAD_FLOATS, ROW_SPRITES } from "../../engine/frame.ts";
import { type Backend, type BackendSetup, isSoftware } from "../backend.ts";
import type { Passes } from "../passes.ts";
import { createPipelines, type Pipelines } from "./pipelines.ts";
import { createResources } from "./resources.ts";

function run(encoder: GPURenderPassEncoder, pipelines: Pipelines, passes: Passes): void {
  for (let i = 0; i < passes.length; i++) {
    const { program, first, count, instances } = passes.list[i];
    encoder.setPipeline(pipelines[program]);
    if (program === "veil") encoder.draw(3);
    else encoder.drawIndexed(6 * count, instances, 0, 4 * first);
  }
}

const briefly = ({ message }: GPUError): Error => new Error(message.split("\n")[0].slice(0, 200));

/** Rejects with a short reason when WebGPU cannot draw here. */
export async function openWebGpu(setup: BackendSetup): Promise<Backend> {
  if (!navigator.gpu) throw new Error("this browser lacks it");
  // An adapter gives only one device, so even a rebuild starts here.
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) throw new Error("no adapter was found");
  const device = await adapter.requestDevice();
  try {
    return await openOn(device, adapter.info, setup);
  } catch (error) {
    device.destroy();
    throw error;
  }
}

async function openOn(device: GPUDevice, info: GPUAdapterInfo, setup: BackendSetup): Promise<Backend> {
  const { canvas, camera, uniforms, passes, overlayPasses } = setup;
  const { queue } = device;
  const format = navigator.gpu.getPreferredCanvasFormat();
  const name = [info.vendor, info.architecture, info.description].filter(Boolean).join(" ");
  const software = info.isFallbackAdapter || isSoftware(name);
  const scopes = ["validation", "out-of-memory", "internal"] as const;
  for (const scope of scopes) device.pushErrorScope(scope);
  const resources = createResources(device, setup, software);
  const pipelines = await createPipelines(device, format, resources.layout, setup);
  const fault = (await Promise.all(scopes.map(() => device.popErrorScope()))).find(Boolean);
  if (fault) throw briefly(fault);

  // Only now is the canvas claimed: until here, regl could still have had it.
  const context = canvas.getContext("webgpu");
  if (!context) throw new Error("the canvas refused it");
  context.configure({ device, format, alphaMode: "opaque" });

  let disposed = false;
  void device.lost.then(() => {
    if (!disposed) setup.onLost(Promise.resolve(true));
  });
  device.addEventListener("uncapturederror", ({ error }) => {
    if (!disposed) setup.onFailed(briefly(error));
  });

  const write = (buffer: GPUBuffer, numbers: Float32Array | Uint32Array | Uint8Array, to: number, from = 0): void => {
    if (to > from) queue.writeBuffer(buffer, from * numbers.BYTES_PER_ELEMENT, numbers, from, to - from);
  };
  return {
    kind: "webgpu",
    device: { name, software },
    largestSide: device.limits.maxTextureDimension2D,
    uploadFrame(frame, held) {
      const { rows } = frame;
      for (let at = 0; at < held.changedLength; at += 2) {
        const from = held.changed[at] * ROW_SPRITES;
        const to = held.changed[at + 1] * ROW_SPRITES;
        write(resources.motion, rows.motion, 4 * to, 4 * from);
        write(resources.looks, rows.looks, to, from);
        if (held.dressed) write(resources.dress, rows.dress, 2 * to, 2 * from);
      }
      write(resources.rowAges, held.ages, held.count);
      write(resources.gone, frame.rows.gone, (held.count * ROW_SPRITES) / 8);
      write(resources.quads, frame.quads, QUAD_FLOATS * passes.quads);
    },
    uploadOverlay(overlay) {
      write(resources.overlayQuads, overlay.quads, QUAD_FLOATS * overlayPasses.quads);
    },
    draw() {
      write(resources.scene, uniforms.all, uniforms.all.length);
      const commands = device.createCommandEncoder();
      const view = context.getCurrentTexture().createView();
      const encoder = commands.beginRenderPass({ colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }] });
      const { x, y, width, height } = camera.viewport;
      encoder.setViewport(x, y, width, height, 0, 1);
      encoder.setIndexBuffer(resources.indices, "uint16");
      encoder.setBindGroup(0, resources.frameBindings);
      encoder.setPipeline(pipelines.backdrop);
      encoder.draw(3);
      run(encoder, pipelines, passes);
      encoder.setBindGroup(0, resources.overlayBindings);
      run(encoder, pipelines, overlayPasses);
      if (uniforms.flash[3] > 0) {
        encoder.setPipeline(pipelines.flash);
        encoder.draw(3);
      }
      encoder.end();
      queue.submit([commands.finish()]);
    },
    async finish() {
      // It rejects when the device is lost, which `onLost` reports.
      await queue.onSubmittedWorkDone().catch(() => {});
    },
    dispose() {
      disposed = true;
      context.unconfigure();
      device.destroy();
    },
  };
}
