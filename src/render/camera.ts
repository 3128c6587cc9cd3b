import { mat2d, vec2 } from "gl-matrix";

const MAX_PIXEL_RATIO = 2;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A part of the field to show in place of the whole: its middle, and how many times it is enlarged. */
export interface Lens extends Point {
  readonly zoom: number;
}

/** Fits the field into the middle of a canvas, undistorted, and whole unless there is a lens. */
export class Camera {
  /** The size of the canvas, in device pixels. */
  width = 1;
  height = 1;
  /** The part of the canvas that shows the field, in whole device pixels from the top left. */
  readonly viewport = { x: 0, y: 0, width: 1, height: 1 };
  fieldWidth = 480;
  fieldHeight = 640;
  /** The part of the field that fills the viewport, in field px. */
  readonly shown = { x: 0, y: 0, width: 480, height: 640 };

  private lens: Lens | undefined;
  private cssWidth = 1;
  private cssHeight = 1;
  private readonly fieldToCss = mat2d.create();
  private readonly cssToField = mat2d.create();

  /** Device pixels for each field px. */
  get scale(): number {
    return this.viewport.width / this.shown.width;
  }

  /** `largestSide` is the most device pixels that the GPU can draw across. */
  setCanvas(cssWidth: number, cssHeight: number, pixelRatio: number, largestSide = Infinity): void {
    this.cssWidth = Math.max(1, cssWidth);
    this.cssHeight = Math.max(1, cssHeight);
    const ratio = Math.min(pixelRatio, MAX_PIXEL_RATIO, largestSide / Math.max(this.cssWidth, this.cssHeight));
    this.width = Math.max(1, Math.round(this.cssWidth * ratio));
    this.height = Math.max(1, Math.round(this.cssHeight * ratio));
    this.fit();
  }

  setField(width: number, height: number): void {
    // A frame that nothing has been published into has a size of 0.
    if (!(width > 0 && height > 0) || (width === this.fieldWidth && height === this.fieldHeight)) return;
    this.fieldWidth = width;
    this.fieldHeight = height;
    this.fit();
  }

  setLens(lens: Lens | undefined): void {
    if (lens === this.lens) return;
    this.lens = lens;
    this.fit();
  }

  /** From CSS px, counted from the canvas's top left. Points in the letterbox land outside the field. */
  toField(cssX: number, cssY: number): Point {
    const [x, y] = vec2.transformMat2d([0, 0], [cssX, cssY], this.cssToField);
    return { x, y };
  }

  /** To CSS px, counted from the canvas's top left. */
  toCanvas(fieldX: number, fieldY: number): Point {
    const [x, y] = vec2.transformMat2d([0, 0], [fieldX, fieldY], this.fieldToCss);
    return { x, y };
  }

  /** Where the field lies on the canvas, in CSS px. */
  fieldBox(): Box {
    const { x, y } = this.toCanvas(0, 0);
    const corner = this.toCanvas(this.fieldWidth, this.fieldHeight);
    return { x, y, width: corner.x - x, height: corner.y - y };
  }

  private fit(): void {
    const { viewport, shown, lens, fieldToCss, fieldWidth, fieldHeight } = this;
    const scale = Math.min(this.width / fieldWidth, this.height / fieldHeight);
    viewport.width = Math.max(1, Math.round(fieldWidth * scale));
    viewport.height = Math.max(1, Math.round(fieldHeight * scale));
    viewport.x = (this.width - viewport.width) >> 1;
    viewport.y = (this.height - viewport.height) >> 1;
    shown.width = fieldWidth / (lens?.zoom ?? 1);
    shown.height = fieldHeight / (lens?.zoom ?? 1);
    shown.x = lens ? lens.x - shown.width / 2 : 0;
    shown.y = lens ? lens.y - shown.height / 2 : 0;

    mat2d.fromScaling(fieldToCss, [this.cssWidth / this.width, this.cssHeight / this.height]);
    mat2d.translate(fieldToCss, fieldToCss, [viewport.x, viewport.y]);
    mat2d.scale(fieldToCss, fieldToCss, [viewport.width / shown.width, viewport.height / shown.height]);
    mat2d.translate(fieldToCss, fieldToCss, [-shown.x, -shown.y]);
    mat2d.invert(this.cssToField, fieldToCss);
  }
}
