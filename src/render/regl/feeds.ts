import type { DrawConfig, Regl, Texture2D } from "regl";
import { QUAD_FLOATS } from "../../engine/frame.ts";
import { BATCH, batchIndices, type Pass } from "../passes.ts";

/** The part of a draw command that brings it one record for each quad. The command's props are a `Pass`. */
export type FeedConfig = Pick<DrawConfig, "attributes" | "uniforms" | "elements" | "count" | "instances">;

export interface BulletFeed {
  readonly config: FeedConfig;
  upload(motion: Float32Array, looks: Float32Array, count: number): void;
}

export interface QuadFeed {
  readonly config: FeedConfig;
  upload(quads: Float32Array, count: number): void;
}

/** One way of getting a frame's numbers to the vertex shaders. */
export interface Feeds {
  /** Defined for the shaders. */
  readonly name: "FLOAT_TEXTURES" | "ATTRIBUTES";
  bullets(most: number): BulletFeed;
  quads(most: number): QuadFeed;
}

const CORNERS = [-1, -1, 1, -1, -1, 1, 1, 1];

/** One uniform for each element of an array of vec4, as regl wants them. */
export function vec4Array(name: string, values: Float32Array): Record<string, () => Float32Array> {
  return Object.fromEntries(
    Array.from({ length: values.length / 4 }, (_, i) => {
      const element = values.subarray(4 * i, 4 * i + 4);
      return [`${name}[${i}]`, () => element];
    }),
  );
}

/** A float texture with a row for each batch. */
class RecordTexture {
  readonly texture: Texture2D;
  readonly rows: number;
  private readonly image: { width: number; height: number; data: Float32Array };

  constructor(regl: Regl, floatsPerRecord: number, most: number) {
    const width = (BATCH * floatsPerRecord) / 4;
    this.rows = Math.max(1, Math.ceil(most / BATCH));
    this.texture = regl.texture({ width, height: this.rows, type: "float" });
    this.image = { width, height: 0, data: new Float32Array(0) };
  }

  upload(records: Float32Array, count: number): void {
    if (count === 0) return;
    // WebGL reads only the rows that it is asked for, so the frame's own view serves, shared or not.
    this.image.data = records;
    this.image.height = Math.ceil(count / BATCH);
    this.texture.subimage(this.image);
  }
}

/** Whether `textureFeeds` can work on this context. */
export function hasVertexFloatTextures(regl: Regl, mostRecords: number): boolean {
  const { maxVertexTextureUnits, maxTextureSize } = regl.limits;
  const longestSide = Math.max((BATCH * QUAD_FLOATS) / 4, mostRecords / BATCH);
  return regl.hasExtension("OES_texture_float") && maxVertexTextureUnits >= 2 && maxTextureSize >= longestSide;
}

/** A batch of quads an instance; each vertex fetches its record from a float texture. */
export function textureFeeds(regl: Regl, mostRecords: number, table: Float32Array): Feeds {
  const corners = new Float32Array(16 * BATCH);
  for (let vertex = 0; vertex < 4 * BATCH; vertex++) {
    const slot = vertex >> 2;
    corners.set([CORNERS[2 * (vertex & 3)], CORNERS[2 * (vertex & 3) + 1], slot, slot & 3], 4 * vertex);
  }
  const batches = Float32Array.from({ length: Math.ceil(mostRecords / BATCH) }, (_, batch) => batch);
  const geometry = {
    attributes: { corner: regl.buffer(corners), batch: { buffer: regl.buffer(batches), divisor: 1 } },
    elements: regl.elements({ data: batchIndices(), primitive: "triangles" }),
    count: (_: unknown, pass: object) => 6 * (pass as Pass).count,
    instances: regl.prop<Pass, "instances">("instances"),
  };
  const first = regl.prop<Pass, "first">("first");
  const tableRows = Math.ceil(table.length / 4 / BATCH);
  const data = new Float32Array(4 * BATCH * tableRows);
  data.set(table);
  const tableTexture = regl.texture({ width: BATCH, height: tableRows, type: "float", data });
  return {
    name: "FLOAT_TEXTURES",
    bullets(most) {
      const motion = new RecordTexture(regl, 4, most);
      const looks = new RecordTexture(regl, 1, most);
      const uniforms = { first, rowHeight: 1 / motion.rows, motions: motion.texture, looks: looks.texture };
      return {
        config: { ...geometry, uniforms },
        upload(motionFloats, lookFloats, count) {
          motion.upload(motionFloats, count);
          looks.upload(lookFloats, count);
        },
      };
    },
    quads(most) {
      const records = new RecordTexture(regl, QUAD_FLOATS, most);
      const uniforms = { first, rowHeight: 1 / records.rows, quads: records.texture, table: tableTexture };
      return { config: { ...geometry, uniforms }, upload: (quads, count) => records.upload(quads, count) };
    },
  };
}

/** One quad an instance, whose record comes as attributes. Every WebGL can, but software GL is slow at it. */
export function attributeFeeds(regl: Regl, table: Float32Array): Feeds {
  const corner = regl.buffer(CORNERS);
  const geometry = {
    elements: regl.elements({ data: batchIndices().slice(0, 6), primitive: "triangles" }),
    instances: (_: unknown, pass: object) => (pass as Pass).count * (pass as Pass).instances,
  };
  const recordBuffer = (floatsPerRecord: number, most: number) => {
    const stride = 4 * floatsPerRecord;
    const buffer = regl.buffer({ length: Math.max(1, most) * stride, type: "float", usage: "stream" });
    return {
      attribute: (firstFloat: number) => ({
        buffer,
        stride,
        divisor: 1,
        offset: (_: unknown, pass: Pass) => pass.first * stride + 4 * firstFloat,
      }),
      upload(records: Float32Array, count: number): void {
        if (count > 0) buffer.subdata(records.subarray(0, count * floatsPerRecord));
      },
    };
  };
  return {
    name: "ATTRIBUTES",
    bullets(most) {
      const motion = recordBuffer(4, most);
      const looks = recordBuffer(1, most);
      return {
        config: { ...geometry, attributes: { corner, motion: motion.attribute(0), look: looks.attribute(0) } },
        upload(motionFloats, lookFloats, count) {
          motion.upload(motionFloats, count);
          looks.upload(lookFloats, count);
        },
      };
    },
    quads(most) {
      const { attribute, upload } = recordBuffer(QUAD_FLOATS, most);
      const attributes = { corner, motion: attribute(0), form: attribute(4), paint: attribute(8) };
      return { config: { ...geometry, attributes, uniforms: vec4Array("table", table) }, upload };
    },
  };
}
