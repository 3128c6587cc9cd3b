import type { Regl } from "regl";
import { QUAD_FLOATS } from "../../engine/frame.ts";
import { BATCH, batchIndices, type Pass } from "../passes.ts";
import { type BulletFeed, bulletAttributes, bulletTextures } from "./bullet-feeds.ts";
import { type FeedConfig, RecordBuffer, RecordTexture } from "./records.ts";

export interface QuadFeed {
  readonly config: FeedConfig;
  upload(quads: Float32Array, count: number): void;
}

/** One way of getting a frame's numbers to the vertex shaders. */
export interface Feeds {
  /** Defined for the shaders. */
  readonly name: "FLOAT_TEXTURES" | "ATTRIBUTES";
  /** The image atlas's table, if it comes as a texture. */
  readonly tableUniforms?: FeedConfig["uniforms"];
  bullets(most: number): BulletFeed;
  quads(most: number): QuadFeed;
}

const CORNERS = [-1, -1, 1, -1, -1, 1, 1, 1];
/** A dressed bullet reads its motion, look, death and dress, and the table. */
const VERTEX_TEXTURES = 5;

/** Whether `textureFeeds` can work on this context. */
export function hasVertexFloatTextures(regl: Regl, mostRecords: number): boolean {
  const { maxVertexTextureUnits, maxTextureSize } = regl.limits;
  const longestSide = Math.max((BATCH * QUAD_FLOATS) / 4, mostRecords / BATCH);
  const hasRoom = maxVertexTextureUnits >= VERTEX_TEXTURES && maxTextureSize >= longestSide;
  return regl.hasExtension("OES_texture_float") && hasRoom;
}

function tableTexture(regl: Regl, table: Float32Array) {
  const height = Math.ceil(table.length / 4 / BATCH);
  const data = new Float32Array(4 * BATCH * height);
  data.set(table);
  return regl.texture({ width: BATCH, height, type: "float", data });
}

/** A batch of quads an instance; each vertex fetches its record from a float texture. */
export function textureFeeds(regl: Regl, mostRecords: number, table: Float32Array): Feeds {
  const corners = new Float32Array(16 * BATCH);
  for (let vertex = 0; vertex < 4 * BATCH; vertex++) {
    const slot = vertex >> 2;
    corners.set([CORNERS[2 * (vertex & 3)], CORNERS[2 * (vertex & 3) + 1], slot, 2 ** -(slot & 7) / 2], 4 * vertex);
  }
  const batches = Float32Array.from({ length: Math.ceil(mostRecords / BATCH) }, (_, batch) => batch);
  const geometry = {
    attributes: { corner: regl.buffer(corners), batch: { buffer: regl.buffer(batches), divisor: 1 } },
    elements: regl.elements({ data: batchIndices(), primitive: "triangles" }),
    count: (_: unknown, pass: object) => 6 * (pass as Pass).count,
    instances: regl.prop<Pass, "instances">("instances"),
  };
  const first = regl.prop<Pass, "first">("first");
  return {
    name: "FLOAT_TEXTURES",
    tableUniforms: { table: tableTexture(regl, table) },
    bullets: (most) => bulletTextures(regl, geometry, most),
    quads(most) {
      const rows = Math.max(1, Math.ceil(most / BATCH));
      const records = new RecordTexture(regl, (BATCH * QUAD_FLOATS) / 4, rows, "float");
      return {
        config: { ...geometry, uniforms: { first, rowHeight: 1 / rows, quads: records.texture } },
        upload(quads, count) {
          if (count === 0) return;
          records.select();
          records.upload(quads, 0, Math.ceil(count / BATCH));
        },
      };
    },
  };
}

/** One quad an instance, whose record comes as attributes. Every WebGL can, but software GL is slow at it. */
export function attributeFeeds(regl: Regl): Feeds {
  const corner = regl.buffer(CORNERS);
  const geometry = {
    attributes: { corner },
    elements: regl.elements({ data: batchIndices().slice(0, 6), primitive: "triangles" }),
    instances: (_: unknown, pass: object) => (pass as Pass).count * (pass as Pass).instances,
  };
  return {
    name: "ATTRIBUTES",
    bullets: (most) => bulletAttributes(regl, geometry, most),
    quads(most) {
      const records = new RecordBuffer(regl, 4 * QUAD_FLOATS, most, "float");
      const [motion, form, paint] = [0, 16, 32].map((firstByte) => records.attribute(firstByte));
      return {
        config: { ...geometry, attributes: { corner, motion, form, paint } },
        upload: (quads, count) => records.upload(quads, count),
      };
    },
  };
}
