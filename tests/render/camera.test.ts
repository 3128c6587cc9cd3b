import fc from "fast-check";
import { expect, test } from "vitest";
import { Camera } from "../../src/render/camera.ts";

function cameraFor(css, pixelRatio, field, largestSide) {
  const camera = new Camera();
  camera.setCanvas(...css, pixelRatio, largestSide);
  camera.setField(...field);
  return camera;
}

test("a tall field gets bars at the sides, and a wide one above and below", () => {
  expect(cameraFor([1000, 320], 1, [480, 640]).viewport).toEqual({ x: 380, y: 0, width: 240, height: 320 });
  expect(cameraFor([480, 800], 1, [1920, 1080]).viewport).toEqual({ x: 0, y: 265, width: 480, height: 270 });
});

test("the pixel ratio is capped at 2, and by what the GPU can draw", () => {
  expect(cameraFor([400, 300], 1.5, [400, 300])).toMatchObject({ width: 600, height: 450, scale: 1.5 });
  expect(cameraFor([400, 300], 3, [400, 300])).toMatchObject({ width: 800, height: 600, scale: 2 });
  expect(cameraFor([4000, 2000], 2, [400, 300], 4096)).toMatchObject({ width: 4096, height: 2048 });
});

test("pointers map through the letterbox, whatever the pixel ratio", () => {
  for (const pixelRatio of [1, 2, 3]) {
    const camera = cameraFor([1000, 320], pixelRatio, [480, 640]);
    expect(camera.toField(500, 80)).toEqual({ x: 240, y: 160 });
    expect(camera.toField(370, 0)).toEqual({ x: -20, y: 0 });
    expect(camera.fieldBox()).toEqual({ x: 380, y: 0, width: 240, height: 320 });
  }
});

test("an empty frame or a collapsed canvas leaves the camera usable", () => {
  const camera = cameraFor([0, 0], 1, [0, 0]);
  expect(camera.viewport).toEqual({ x: 0, y: 0, width: 1, height: 1 });
  expect(camera.toField(1, 1).x).toBeCloseTo(480);
});

test("the field always fits, touches two sides, and maps there and back", () => {
  const side = fc.integer({ min: 50, max: 4000 });
  const size = fc.tuple(side, side);
  const fits = fc.property(size, fc.constantFrom(0.5, 1, 1.25, 2, 3), size, (css, pixelRatio, field) => {
    const camera = cameraFor(css, pixelRatio, field);
    const { x, y, width, height } = camera.viewport;
    expect(Math.min(x, y, camera.width - x - width, camera.height - y - height)).toBe(0);
    const onCanvas = camera.toCanvas(field[0] / 3, field[1] / 5);
    const back = camera.toField(onCanvas.x, onCanvas.y);
    expect(Math.hypot(back.x - field[0] / 3, back.y - field[1] / 5)).toBeLessThan(0.05);
  });
  fc.assert(fits, { seed: 1 });
});

test("a lens puts its point in the middle, enlarged, and can be taken off", () => {
  const camera = cameraFor([1000, 320], 1, [480, 640]);
  camera.setLens({ zoom: 4, x: 100, y: 200 });
  expect(camera.scale).toBe(2);
  expect(camera.toCanvas(100, 200)).toEqual({ x: 500, y: 160 });
  expect(camera.toField(380, 0)).toEqual({ x: 40, y: 120 });
  camera.setLens(undefined);
  expect(camera.fieldBox()).toEqual({ x: 380, y: 0, width: 240, height: 320 });
});
