import bullet from "../../../shaders/wgsl/bullet.wgsl?raw";
import common from "../../../shaders/wgsl/common.wgsl?raw";
import laser from "../../../shaders/wgsl/laser.wgsl?raw";
import shape from "../../../shaders/wgsl/shape.wgsl?raw";
import wash from "../../../shaders/wgsl/wash.wgsl?raw";
import type { BackendSetup } from "../backend.ts";
import { type Program, SHAPE_PROGRAMS } from "../passes.ts";
import { shaderConstants } from "../shader-constants.ts";

export type Pipelines = Record<Program | "backdrop" | "flash", GPURenderPipeline>;

const OVER: GPUBlendComponent = { srcFactor: "one", dstFactor: "one-minus-src-alpha" };
const BRIGHTEST: GPUBlendComponent = { operation: "max", srcFactor: "one", dstFactor: "one" };

export function createPipelines(
  device: GPUDevice,
  format: GPUTextureFormat,
  bindings: GPUBindGroupLayout,
  setup: BackendSetup,
): Pipelines {
  const head = shaderConstants(setup).map(([name, value]) => `const ${name} = ${value.toFixed(4)};\n`);
  const [bulletModule, laserModule, shapeModule, washModule] = [bullet, laser, shape, wash].map((source) =>
    device.createShaderModule({ code: head.join("") + common + source }),
  );
  const layout = device.createPipelineLayout({ bindGroupLayouts: [bindings] });
  const pipeline = (module: GPUShaderModule, switches: Record<string, boolean>, blending?: GPUBlendComponent) => {
    const constants = Object.fromEntries(Object.entries(switches).map(([name, on]) => [name, Number(on)]));
    const target = blending ? { format, blend: { color: blending, alpha: blending } } : { format };
    return device.createRenderPipeline({
      layout,
      vertex: { module, constants },
      fragment: { module, constants, targets: [target] },
    });
  };
  return {
    backdrop: pipeline(washModule, { FLASH: false }),
    flash: pipeline(washModule, { FLASH: true }, OVER),
    bullets: pipeline(bulletModule, {}, OVER),
    laserBodies: pipeline(laserModule, { CORES: false }, OVER),
    laserCores: pipeline(laserModule, { CORES: true }, BRIGHTEST),
    shapes: pipeline(shapeModule, SHAPE_PROGRAMS.shapes, OVER),
    solids: pipeline(shapeModule, SHAPE_PROGRAMS.solids, OVER),
    glows: pipeline(shapeModule, SHAPE_PROGRAMS.glows, OVER),
    images: pipeline(shapeModule, SHAPE_PROGRAMS.images, OVER),
  };
}
