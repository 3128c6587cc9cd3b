/** Where the records of a frame lie on the GPU. */
import type { Buffer, DrawConfig, Regl, Texture2D } from "regl";
import type { Pass } from "../passes.ts";

/** The part of a draw command that brings it one record for each quad. The command's props are a `Pass`. */
export type FeedConfig = Pick<DrawConfig, "attributes" | "uniforms" | "elements" | "count" | "instances">;

export type Numbers = Float32Array | Uint8Array;

/** regl takes texture units from the lowest, and a draw here needs at most seven, so it never comes to this one. */
const uploadUnit = (regl: Regl): number => regl.limits.maxCombinedTextureUnits - 1;

/** A texture with a row for each batch. */
export class RecordTexture {
  readonly texture: Texture2D;
  private readonly gl: WebGLRenderingContext;
  private readonly handle: WebGLTexture;
  private readonly unit: number;
  private readonly format: number;
  private readonly type: number;
  private readonly numbersPerRow: number;

  constructor(
    regl: Regl,
    private readonly width: number,
    rows: number,
    type: "float" | "uint8",
    format: "rgba" | "luminance" = "rgba",
  ) {
    const gl = regl._gl;
    this.gl = gl;
    this.texture = regl.texture({ width, height: rows, type, format });
    this.handle = (this.texture as unknown as { _texture: { texture: WebGLTexture } })._texture.texture;
    this.unit = gl.TEXTURE0 + uploadUnit(regl);
    this.format = format === "rgba" ? gl.RGBA : gl.LUMINANCE;
    this.type = type === "float" ? gl.FLOAT : gl.UNSIGNED_BYTE;
    this.numbersPerRow = format === "rgba" ? 4 * width : width;
  }

  /** Call it before `upload`. These call GL themselves: for a few rows, regl's `subimage` costs more than the copy. */
  select(): void {
    this.gl.activeTexture(this.unit);
    this.gl.bindTexture(this.gl.TEXTURE_2D, this.handle);
  }

  upload(records: Numbers, fromRow: number, toRow: number): void {
    if (toRow === fromRow) return;
    const { gl } = this;
    // WebGL reads only the rows that it is asked for, so a view of the frame itself serves, shared or not.
    const data = fromRow === 0 ? records : records.subarray(fromRow * this.numbersPerRow);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, fromRow, this.width, toRow - fromRow, this.format, this.type, data);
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
