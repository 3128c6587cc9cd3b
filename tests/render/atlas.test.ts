import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PATTERN_STYLE_COUNT, STYLE_RADIUS_PX, STYLES } from "../../src/engine/looks.ts";
import { bulletAtlas, cellOf } from "../../src/render/atlas/bullet-atlas.ts";
import { mipmaps } from "../../src/render/atlas/mipmaps.ts";
import { LARGEST_ATLAS, PADDING, packImages, texelsPerPxFor } from "../../src/render/atlas/packing.ts";

const squares = (count, side) => Array.from({ length: count }, () => ({ width: side, height: side }));

describe("packing", () => {
  test("images stay inside the atlas, and no two paddings overlap", () => {
    const side = fc.integer({ min: 1, max: 512 });
    const apart = fc.property(
      fc.array(fc.record({ width: side, height: side }), { maxLength: 60, size: "max" }),
      (images) => {
        const { width, height, boxes } = packImages(images, 2);
        const cells = boxes.map((box) => [
          [box.x - PADDING, box.x + box.width + PADDING],
          [box.y - PADDING, box.y + box.height + PADDING],
        ]);
        const meet = (a, b) => a.every(([from, to], axis) => from < b[axis][1] && b[axis][0] < to);
        expect(cells).toHaveLength(images.length);
        expect(cells.every(([xs, ys]) => xs[0] >= 0 && ys[0] >= 0 && xs[1] <= width && ys[1] <= height)).toBe(true);
        expect(cells.some((a, i) => cells.slice(0, i).some((b) => meet(a, b)))).toBe(false);
        expect([width, height].every((side) => side <= LARGEST_ATLAS && Number.isInteger(Math.log2(side)))).toBe(true);
      },
    );
    fc.assert(apart, { seed: 1, numRuns: 40 });
  });

  test("the detail follows the screen, between 1.25 and 2 texels a px", () => {
    expect(texelsPerPxFor({ width: 1280, height: 720 }, 1)).toBe(1.25);
    expect(texelsPerPxFor({ width: 1920, height: 1080 }, 1)).toBe(1080 / 640);
    expect(texelsPerPxFor({ width: 390, height: 844 }, 3)).toBe(780 / 480);
    expect(texelsPerPxFor({ width: 1440, height: 900 }, 2)).toBe(2);
  });

  test("images get all their detail when there is room", () => {
    expect(packImages([{ width: 48, height: 20 }], 2)).toMatchObject({
      width: 128,
      boxes: [{ width: 96, height: 40 }],
    });
  });

  test("when there is not, backdrops shrink and sprites do not", () => {
    const { boxes } = packImages([...squares(20, 512), ...squares(180, 48)], 2);
    expect(boxes[0].width).toBeLessThan(1024);
    expect(boxes[0].width).toBeGreaterThanOrEqual(512);
    expect(boxes[199].width).toBe(96);
  });

  test("an empty list needs one texel, and too many images are refused", () => {
    expect(packImages([], 2)).toEqual({ width: 1, height: 1, boxes: [] });
    expect(() => packImages(squares(16400, 64), 2)).toThrow("16400 images do not fit");
  });
});

test("mipmaps average each channel, down to one texel", () => {
  const data = Uint8Array.from([0, 10, 255, 255, 255, 20, 255, 0, 0, 30, 255, 100, 1, 40, 255, 101]);
  expect([...mipmaps({ width: 2, height: 2, data })[1].data]).toEqual([64, 25, 255, 114]);
  expect(mipmaps({ width: 4, height: 1, data }).map((level) => [...level.data.subarray(0, 2)])).toEqual([
    [0, 10],
    [128, 15],
    [65, 25],
  ]);
});

describe("the bullet atlas", () => {
  const { texels, levels, styles } = bulletAtlas();

  /** The ink and alpha of a style, at a point in hit radii along and across its motion. */
  function inkAt(style, along, across) {
    const [halfLength, halfWidth, lastLevel] = styles.subarray(4 * style);
    const { left, top, side } = cellOf(levels, style, lastLevel);
    const texel = (offset, half) =>
      Math.min(side - 1, Math.floor((side / 2) * (1 + (offset * STYLE_RADIUS_PX[style]) / half)));
    const at = 4 * ((top + texel(across, halfWidth)) * texels.width + left + texel(along, halfLength));
    const [color, white, deep, alpha] = texels.data.subarray(at, at + 4);
    return { color, white, deep, alpha };
  }
  const around = (style, radius) =>
    Array.from({ length: 36 }, (_, i) => inkAt(style, radius * Math.cos(i / 5.73), radius * Math.sin(i / 5.73)));
  const indexed = STYLES.map((name, style) => ({ name, style }));

  test.each(indexed.slice(1, PATTERN_STYLE_COUNT))(
    "a $name covers its hit circle and has a white core",
    ({ style }) => {
      expect(Math.min(...around(style, 1).map(({ alpha }) => alpha))).toBeGreaterThan(200);
      expect(Math.max(inkAt(style, 0, 0).white, inkAt(style, 1, 0).white)).toBeGreaterThan(200);
    },
  );

  const named = (...names) => indexed.filter(({ name }) => names.includes(name));

  test.each(named("pellet", "missile"))("a $name is solid, to show on a bright backdrop", ({ style }) => {
    expect(inkAt(style, 0, 0).alpha).toBe(255);
  });

  test.each(named("bolt", "dart"))("a $name is dim and see-through", ({ style }) => {
    expect(inkAt(style, 0, 0).alpha).toBeGreaterThan(80);
    expect(inkAt(style, 0, 0).alpha).toBeLessThan(180);
    expect(inkAt(style, 0, 0).white).toBeLessThan(70);
  });

  test.each(indexed.slice(1))("a $name fades out before the edge of its quad", ({ style }) => {
    const [halfLength, halfWidth] = styles.subarray(4 * style, 4 * style + 2).map((px) => px / STYLE_RADIUS_PX[style]);
    const edge = Array.from({ length: 41 }, (_, i) => i / 20 - 1).flatMap((t) => [
      inkAt(style, 0.999 * t * halfLength, halfWidth),
      inkAt(style, halfLength, 0.999 * t * halfWidth),
      inkAt(style, -0.999 * halfLength, 0.999 * t * halfWidth),
    ]);
    expect(Math.max(...edge.flatMap(Object.values))).toBeLessThan(4);
  });
});
