import bullet from "../../../shaders/wgsl/bullet.wgsl?raw";
import common from "../../../shaders/wgsl/common.wgsl?raw";
import dressed from "../../../shaders/wgsl/dressed.wgsl?raw";
import laser from "../../../shaders/wgsl/laser.wgsl?raw";
import laserLook from "../../../shaders/wgsl/laser-look.wgsl?raw";
import laserPicture from "../../../shaders/wgsl/laser-picture.wgsl?raw";
import shape from "../../../shaders/wgsl/shape.wgsl?raw";
import sprite from "../../../shaders/wgsl/sprite.wgsl?raw";
import table from "../../../shaders/wgsl/table.wgsl?raw";
import wash from "../../../shaders/wgsl/wash.wgsl?raw";
import type { BackendSetup } from "../backend.ts";
import { type Program, SHAPE_PROGRAMS } from "../passes.ts";
import { shaderConstants } from "../shader-constants.ts";

export type Pipelines = Record<Program | "backdrop" | "flash", GPURenderPipeline>;

/** A shader's source, its switches, and how it blends. */
type Recipe = readonly [source: string, switches: Readonly<Record<string, boolean>>, blending?: GPUBlendComponent];

const OVER: GPUBlendComponent = { srcFactor: "one", dstFactor: "one-minus-src-alpha" };
const BRIGHTEST: GPUBlendComponent = { operation: "max", srcFactor: "one", dstFactor: "one" };

const RECIPES: Readonly<Record<keyof Pipelines, Recipe>> = {
  backdrop: [wash, { FLASH: false, VEIL: false }],
  flash: [wash, { FLASH: true, VEIL: false }, OVER],
  veil: [wash, { FLASH: false, VEIL: true }, OVER],
  bullets: [sprite + bullet, {}, OVER],
  dressedBullets: [sprite + dressed, {}, OVER],
  laserBodies: [laserLook + laser, { CORES: false }, OVER],
  laserCores: [laserLook + laser, { CORES: true }, BRIGHTEST],
  laserPictures: [laserLook + laserPicture, {}, OVER],
  shapes: [shape, SHAPE_PROGRAMS.shapes, OVER],
  solids: [shape, SHAPE_PROGRAMS.solids, OVER],
  glows: [shape, SHAPE_PROGRAMS.glows, OVER],
  images: [shape, SHAPE_PROGRAMS.images, OVER],
};

/** Rejects if a shader does not compile, whether the fault is in it or in the driver. */
export async function createPipelines(
  device: GPUDevice,
  format: GPUTextureFormat,
  bindings: GPUBindGroupLayout,
  setup: BackendSetup,
): Promise<Pipelines> {
  const numbers = shaderConstants(setup).map(([name, value]) => `const ${name} = ${value.toFixed(4)};\n`);
  const layout = device.createPipelineLayout({ bindGroupLayouts: [bindings] });
  const made = Object.entries(RECIPES).map(async ([name, [source, switches, blending]]) => {
    // They are written into the source, since Safari 26 draws nothing if a stage leaves an `override` unused
    // (WebKit bug 317110).
    const flags = Object.entries(switches).map(([flag, on]) => `const ${flag} = ${on};\n`);
    const module = device.createShaderModule({ code: [...numbers, ...flags, common, table, source].join("") });
    const target = blending ? { format, blend: { color: blending, alpha: blending } } : { format };
    const descriptor = { layout, vertex: { module }, fragment: { module, targets: [target] } };
    const pipeline = await device.createRenderPipelineAsync(descriptor).catch(() => {
      throw new Error(`its shader for ${name} did not compile`);
    });
    return [name, pipeline];
  });
  return Object.fromEntries(await Promise.all(made));
}
