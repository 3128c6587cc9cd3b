/** Where the records of a frame lie on the GPU. */
import type { Buffer, DrawConfig, Regl, Texture2D } from "regl";
import type { Pass } from "../passes.ts";

/** The part of a draw command that brings it one record for each quad. The command's props are a `Pass`. */
export type FeedConfig = Pick<DrawConfig, "attributes" | "uniforms" | "elements" | "count" | "instances">;

type Numbers = Float32Array | Uint8Array;

/** A texture with a row for each batch. */
export class RecordTexture {
  readonly texture: Texture2D;
  private readonly numbersPerRow: number;
  private readonly image: { width: number; height: number; data: Numbers };

  constructor(regl: Regl, width: number, rows: number, type: "float" | "uint8", format: "rgba" | "luminance" = "rgba") {
    this.texture = regl.texture({ width, height: rows, type, format });
    this.numbersPerRow = format === "rgba" ? 4 * width : width;
    this.image = { width, height: 0, data: new Uint8Array(0) };
  }

  upload(records: Numbers, fromRow: number, toRow: number): void {
    if (toRow === fromRow) return;
    // WebGL reads only the rows that it is asked for, so a view of the frame itself serves, shared or not.
    this.image.data = fromRow === 0 ? records : records.subarray(fromRow * this.numbersPerRow);
    this.image.height = toRow - fromRow;
    this.texture.subimage(this.image, 0, fromRow);
  }
}

/** A buffer with a record for each instance. Bytes reach the shader as fractions, as they do from a texture. */
export class RecordBuffer {
  private readonly buffer: Buffer;

  constructor(
    regl: Regl,
    private readonly stride: number,
    most: number,
    private readonly type: "float" | "uint8",
  ) {
    this.buffer = regl.buffer({ length: Math.max(1, most) * stride, type, usage: "stream" });
  }

  attribute(firstByte: number) {
    const { buffer, stride } = this;
    const offset = (_: unknown, pass: Pass): number => pass.first * stride + firstByte;
    return { buffer, stride, divisor: 1, normalized: this.type === "uint8", offset };
  }

  upload(records: Numbers, count: number): void {
    if (count > 0) this.buffer.subdata(records.subarray(0, (count * this.stride) / records.BYTES_PER_ELEMENT));
  }
}
