import { QUAD_FLOATS, ROW_SPRITES } from "../../engine/frame.ts";
import type { Texels } from "../atlas/mipmaps.ts";
import type { BackendSetup } from "../backend.ts";
import { OVERLAY_QUADS } from "../overlay.ts";
import { batchIndices } from "../passes.ts";

export interface Resources {
  readonly indices: GPUBuffer;
  readonly scene: GPUBuffer;
  readonly motion: GPUBuffer;
  readonly looks: GPUBuffer;
  readonly rowAges: GPUBuffer;
  readonly gone: GPUBuffer;
  readonly dress: GPUBuffer;
  readonly quads: GPUBuffer;
  readonly overlayQuads: GPUBuffer;
  readonly layout: GPUBindGroupLayout;
  readonly frameBindings: GPUBindGroup;
  readonly overlayBindings: GPUBindGroup;
}

function atlasView(device: GPUDevice, levels: readonly Texels[]): GPUTextureView {
  const texture = device.createTexture({
    size: [levels[0].width, levels[0].height],
    mipLevelCount: levels.length,
    format: "rgba8unorm",
    usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
  });
  levels.forEach(({ width, height, data }, mipLevel) => {
    device.queue.writeTexture({ texture, mipLevel }, data, { bytesPerRow: 4 * width }, [width, height]);
  });
  return texture.createView();
}

/** All that common.wgsl binds. It is freed with the device. */
export function createResources(device: GPUDevice, setup: BackendSetup, software: boolean): Resources {
  const { limits, uniforms, bullets, images } = setup;
  const { UNIFORM, STORAGE, INDEX, COPY_DST } = GPUBufferUsage;
  const empty = (usage: number, size: number) => device.createBuffer({ size, usage: usage | COPY_DST });
  const records = (words: number, most: number) => empty(STORAGE, 4 * words * Math.max(1, most));
  const filled = (usage: number, data: ArrayBufferView<ArrayBuffer>) => {
    const buffer = empty(usage, data.byteLength);
    device.queue.writeBuffer(buffer, 0, data);
    return buffer;
  };
  const smoothUnlessSoftware = software ? "nearest" : "linear";
  const sampler = (mode: GPUFilterMode) =>
    device.createSampler({ minFilter: mode, magFilter: mode, mipmapFilter: smoothUnlessSoftware });

  const scene = filled(UNIFORM, uniforms.all);
  const motion = records(4, limits.sprites);
  const looks = records(1, limits.sprites);
  const rows = Math.ceil(limits.sprites / ROW_SPRITES);
  const rowAges = records(1, rows);
  const gone = records(ROW_SPRITES / 32, rows);
  const dress = records(2, limits.sprites);
  const quads = records(QUAD_FLOATS, limits.quads);
  const overlayQuads = records(QUAD_FLOATS, OVERLAY_QUADS);

  const uniform = { visibility: GPUShaderStage.VERTEX, buffer: {} };
  const storage = { visibility: GPUShaderStage.VERTEX, buffer: { type: "read-only-storage" } } as const;
  const texture = { visibility: GPUShaderStage.FRAGMENT, texture: {} };
  const filter = { visibility: GPUShaderStage.FRAGMENT, sampler: {} };
  const quadsResource = { buffer: quads };
  const slots: [Omit<GPUBindGroupLayoutEntry, "binding">, GPUBindingResource][] = [
    [uniform, { buffer: scene }],
    [uniform, { buffer: filled(UNIFORM, Float32Array.of(...bullets.styles, ...bullets.levels)) }],
    [storage, { buffer: motion }],
    [storage, { buffer: looks }],
    [storage, quadsResource],
    [storage, { buffer: filled(STORAGE, images.table) }],
    [texture, atlasView(device, [bullets.texels])],
    [texture, atlasView(device, images.levels)],
    [filter, sampler(smoothUnlessSoftware)],
    [filter, sampler("linear")],
    [storage, { buffer: rowAges }],
    [storage, { buffer: gone }],
    [storage, { buffer: dress }],
  ];
  const layout = device.createBindGroupLayout({ entries: slots.map(([kind], binding) => ({ ...kind, binding })) });
  const bindingsWith = (buffer: GPUBuffer) =>
    device.createBindGroup({
      layout,
      entries: slots.map(([, resource], binding) => ({
        binding,
        resource: resource === quadsResource ? { buffer } : resource,
      })),
    });
  return {
    indices: filled(INDEX, batchIndices()),
    scene,
    motion,
    looks,
    rowAges,
    gone,
    dress,
    quads,
    overlayQuads,
    layout,
    frameBindings: bindingsWith(quads),
    overlayBindings: bindingsWith(overlayQuads),
  };
}
