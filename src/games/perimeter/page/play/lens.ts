/** Which part of the field is in view. It never looks past the field's edges. */
import { signal } from "@preact/signals";
import type { Ground } from "../../rules/map.ts";
import type { Spot } from "./hand.ts";

const ZOOM_STEP = 1.5;
/** The hand keeps this share of the view between itself and the edge, while keys move it. */
const MARGIN = 0.1;

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export class Lens {
  /** The middle of the view, and how many times it is enlarged. */
  readonly view;
  readonly mostZoom: number;
  private readonly field: Ground["field"];

  constructor({ field, scale }: Pick<Ground, "field" | "scale">) {
    this.field = field;
    this.mostZoom = 3 * scale;
    this.view = signal({ zoom: 1, x: field.width / 2, y: field.height / 2 });
  }

  /** Where a spot of the field appears, as shares of the view's width and height. */
  placeOf({ x, y }: Spot): Spot {
    const { zoom, ...middle } = this.view.value;
    return {
      x: 0.5 + ((x - middle.x) * zoom) / this.field.width,
      y: 0.5 + ((y - middle.y) * zoom) / this.field.height,
    };
  }

  /** Zooms by `factor`, and brings what appeared at the place `from` to the place `to`. */
  move(from: Spot, to: Spot, factor = 1): void {
    const before = this.view.peek();
    const zoom = clamp(before.zoom * factor, 1, this.mostZoom);
    const middle = (axis: keyof Spot, side: number): number => {
      const held = before[axis] + ((from[axis] - 0.5) * side) / before.zoom;
      return clamp(held - ((to[axis] - 0.5) * side) / zoom, side / zoom / 2, side - side / zoom / 2);
    };
    this.view.value = { zoom, x: middle("x", this.field.width), y: middle("y", this.field.height) };
  }

  /** Zooms in, or with a negative number out, about the middle. */
  step(steps: number): void {
    this.move({ x: 0.5, y: 0.5 }, { x: 0.5, y: 0.5 }, ZOOM_STEP ** steps);
  }

  showAll(): void {
    this.step(Number.NEGATIVE_INFINITY);
  }

  reveal(spot: Spot): void {
    const place = this.placeOf(spot);
    this.move(place, { x: clamp(place.x, MARGIN, 1 - MARGIN), y: clamp(place.y, MARGIN, 1 - MARGIN) });
  }
}
