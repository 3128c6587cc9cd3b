import fc from "fast-check";
import { expect, test } from "vitest";
import { frameBytes, Header, viewFrame } from "../../src/engine/frame.ts";
import { Pen } from "../../src/engine/pen.ts";
import { Passes } from "../../src/render/passes.ts";

const LIMITS = { sprites: 4096, quads: 4096, globals: 0, hud: 0 };

function plan(draw) {
  const frame = viewFrame(new ArrayBuffer(frameBytes(LIMITS)), 0, LIMITS);
  const pen = new Pen();
  pen.begin(frame);
  draw(pen, frame.header);
  const passes = new Passes(LIMITS.sprites, LIMITS.quads);
  passes.plan(frame, 480 * 640);
  return passes.list.slice(0, passes.length);
}

const brief = (passes) => passes.map((pass) => Object.values(pass).join(" "));

test("lasers and bullets go between the quads, in whole batches and then the rest", () => {
  const passes = plan((pen, header) => {
    for (let i = 0; i < 9; i++) pen.disc(0, 0, 1, 0);
    header.set([2, 5], Header.lasersFrom);
    header[Header.sprites] = 2050;
  });
  expect(brief(passes)).toEqual([
    ...["shapes 0 2 1", "laserBodies 2 3 1", "laserCores 2 3 1"],
    ...["bullets 0 1024 2", "bullets 2048 2 1", "shapes 5 4 1"],
  ]);
});

test("a large quad gets a program of its own, and shares it with those like it that follow", () => {
  const passes = plan((pen) => {
    pen.image(0, 0, 0, 480, 640);
    pen.image(1, 0, 0, 8, 8);
    pen.disc(0, 0, 3, 0);
    pen.glow(0, 0, 200, 200, 0);
    pen.rectangle(0, 0, 480, 100, 0);
    pen.polygon(0, 0, 200, 5, 0);
  });
  expect(brief(passes)).toEqual(["images 0 2 1", "shapes 2 1 1", "glows 3 1 1", "solids 4 1 1", "shapes 5 1 1"]);
});

test("counts beyond the limits are cut to them", () => {
  const passes = plan((_, header) => header.fill(1e9, Header.sprites, Header.lasersTo + 1));
  expect(brief(passes)).toEqual(["shapes 0 1024 4", "bullets 0 1024 4"]);
});

test("every quad is drawn once and in order, in few draw calls", () => {
  const quad = fc.tuple(fc.constantFrom("glow", "rectangle", "image"), fc.constantFrom(2, 300));
  const inOrder = fc.property(fc.array(quad, { maxLength: 1500, size: "max" }), (quads) => {
    const passes = plan((pen) => {
      for (const [shape, size] of quads) pen[shape](0, size, size, size, size);
    });
    let next = 0;
    for (const { first, count, instances } of passes) {
      expect(first).toBe(next);
      next += count * instances;
    }
    expect(next).toBe(quads.length);
    expect(passes.length).toBeLessThan(56);
  });
  fc.assert(inOrder, { seed: 1, numRuns: 30 });
});
