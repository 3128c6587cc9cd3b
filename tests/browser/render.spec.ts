import { expect, test } from "@playwright/test";
import { Picture } from "./support/pictures.ts";
import { useRenderPage } from "./support/render-page.ts";

const shared = useRenderPage();
const { pictures } = shared;
const BLACK = [0, 0, 0];

function expectNear(actual, expected, tolerance) {
  const gap = Math.max(...expected.map((value, i) => Math.abs(actual[i] - value)));
  expect(gap, `${actual} should be near ${expected}`).toBeLessThanOrEqual(tolerance);
}

function expectLightAt(picture, x, y) {
  const light = picture.lightAround(Math.round(x), Math.round(y), 14);
  expectNear([light.x, light.y], [x, y], 0.2);
}

for (const kind of ["regl", "webgpu"]) {
  test.describe(kind, () => {
    test.beforeAll(async () => {
      const opened = await shared.page.evaluate(async (kind) => {
        window.rig = await Rig.open({ kind });
        return rig.renderer.kind;
      }, kind);
      expect(opened).toBe(kind);
    });
    test.beforeEach(() => shared.page.evaluate(() => void rig.clear()));
    test.afterAll(() => shared.page.evaluate(() => rig.close()));

    test("bullets appear at their pixels, in their colours, and point along their motion", async () => {
      const picture = await pictures(() => {
        rig.bullet(40, 50, { color: "red" });
        rig.bullet(200.5, 290.25, { color: "blue", style: "dot" });
        rig.bullet(100, 100, { style: "needle", dx: -3 });
        rig.bullet(100, 150, { style: "needle", dx: 1e-4 });
        rig.bullet(100, 200, { style: "needle" });
        rig.bullet(180, 50, { ghost: true });
        rig.bullet(180, 150, { scale: 2 });
        return rig.draw().png();
      });
      expectLightAt(picture, 40, 50);
      expectLightAt(picture, 200.5, 290.25);
      expectNear(picture.at(40, 50), [255, 255, 255], 8);
      expectNear(picture.at(187, 150), [255, 70, 88], 25);
      const [moving, still, unset] = [100, 150, 200].map((y) => picture.lightAround(100, y, 14));
      expect(moving.spreadX).toBeGreaterThan(2 * moving.spreadY);
      expect(still.spreadX).toBeGreaterThan(2 * still.spreadY);
      expect(unset.spreadY).toBeGreaterThan(2 * unset.spreadX);
      const [plain, ghost, doubled] = [
        picture.lightAround(40, 50, 20),
        ...[50, 150].map((y) => picture.lightAround(180, y, 20)),
      ];
      expect(ghost.total).toBeLessThan(plain.total / 2);
      expectNear([doubled.spreadX / plain.spreadX], [2], 0.15);
    });

    test("bullets and shapes glide between ticks", async () => {
      const steps = await pictures(async () => {
        rig.bullet(100, 100, { dx: 40, dy: -20 });
        rig.pen.moved(-8, 40).disc(100, 250, 5, 0xffffff);
        return [await rig.draw(0).png(), await rig.draw(0.25).png(), await rig.draw(1).png()];
      });
      [1, 0.75, 0].forEach((behind, i) => {
        expectLightAt(steps[i], 100 - 40 * behind, 100 + 20 * behind);
        expectLightAt(steps[i], 100 + 8 * behind, 250 - 40 * behind);
      });
    });

    test("holes and slots past the count draw nothing, and the newest bullet is on top", async () => {
      const [fewer, onlyLast] = await pictures(async () => {
        for (let i = 0; i < 2500; i++) rig.bullet([Number.NaN, 50, Infinity][i % 3], 50, { style: "hole", dx: i });
        rig.bullet(120, 200, { color: "green", style: "orb" });
        rig.bullet(120, 200, { color: "red", style: "orb" });
        rig.bullet(50, 100);
        await rig.draw().png();
        rig.dropLastBullet();
        const fewer = await rig.draw().png();
        rig.clear().bullet(120, 200, { color: "red", style: "orb" });
        return [fewer, await rig.draw().png()];
      });
      expect(fewer.lightAround(80, 80, 80).total).toBe(0);
      expect(fewer.at(126, 200)).toEqual(onlyLast.at(126, 200));
      expect(fewer.at(126, 200)[0]).toBeGreaterThan(200);
    });

    test("a frame is uploaded again only when its revision changes", async () => {
      const [same, revised] = await pictures(async () => {
        rig.bullet(50, 50);
        rig.draw().frame.motion[0] = 150;
        const same = await rig.draw(0.5).png();
        rig.view.revision++;
        return [same, await rig.draw().png()];
      });
      expectLightAt(same, 50, 50);
      expectLightAt(revised, 150, 50);
    });

    test("a tiny dot keeps its brightness as it crosses pixels", async () => {
      const scales = [0.1, 0.3, 0.5, 0.6];
      const picture = await pictures((scales) => {
        scales.forEach((scale, group) => {
          for (let i = 0; i < 64; i++) {
            const [x, y] = [(i % 8) * 10.125, (i >> 3) * 10.125 + 80 * group];
            rig.bullet(5.01 + x, 5.01 + y, { style: "dot", scale, color: "cyan" });
          }
        });
        return rig.draw().png();
      }, scales);
      scales.forEach((scale, group) => {
        const lightOf = (i) => picture.lightAround(5 + (i % 8) * 10, 5 + (i >> 3) * 10 + 80 * group, 5).total;
        const totals = Array.from({ length: 64 }, (_, i) => lightOf(i));
        expect(Math.min(...totals), `at scale ${scale}`).toBeGreaterThan(Math.max(500, 0.93 * Math.max(...totals)));
      });
    });

    test("a laser's body is its capsule, a chain shows no beads, and a warning is thin", async () => {
      const [whole, chain] = await pictures(async () => {
        const pngs = [];
        for (const links of [1, 25]) {
          rig.clear().pen.backdrop(0x808080, 0x808080);
          const along = (y) => Array.from({ length: links + 1 }, (_, i) => [20 + (200 * i) / links, y]);
          rig.laser(along(100), 10, { color: "blue" });
          rig.laser(
            [
              [20, 200],
              [220, 200],
            ],
            10,
            { color: "blue", warning: true },
          );
          pngs.push(await rig.draw().png());
        }
        return pngs;
      });
      const inBody = (x, y) => whole.at(x, y)[0] < 100;
      expect([89, 90, 109, 110].map((y) => inBody(120, y))).toEqual([false, true, true, false]);
      expect([9, 10, 229, 230].map((x) => inBody(x, 100))).toEqual([false, true, true, false]);
      expectNear(whole.at(120, 100), [255, 255, 255], 2);
      expect(whole.at(120, 200)[2]).toBeGreaterThan(180);
      expectNear(whole.at(120, 204), [128, 128, 128], 1);
      expect(chain.shareUnlike(whole, 1)).toBe(0);
    });

    test("shapes and images have their sizes, colours and blending", async () => {
      const picture = await pictures(() => {
        const { pen } = rig;
        pen.rectangle(60, 40, 80, 40, 0x204060);
        pen.additive().rectangle(40, 40, 10, 10, 0x101010);
        pen.alpha(0.5).rectangle(80, 40, 10, 10, 0xa0a0a0);
        pen.outline(4).disc(180, 40, 20, 0xffffff);
        pen.turned(90).polygon(180, 120, 30, 3, 0xffffff);
        pen.image(0, 60, 120, 64, 64);
        pen.turned(90).image(0, 60, 200, 64, 64);
        pen.whitened(1).image(0, 180, 200, 64, 64);
        pen.image(99, 60, 280, 64, 64);
        return rig.draw().png();
      });
      const expected = [
        [20, 20, [32, 64, 96]],
        [19, 20, BLACK],
        [99, 60, BLACK],
        [40, 40, [48, 80, 112]],
        [80, 40, [96, 112, 128]],
        [180, 40, BLACK],
        [198, 40, [255, 255, 255]],
        [180, 144, [255, 255, 255]],
        [180, 102, BLACK],
        [28, 88, [255, 0, 0]],
        [91, 88, [0, 255, 0]],
        [80, 140, [128, 128, 128]],
        [80, 180, [255, 0, 0]],
        [160, 180, [255, 255, 255]],
        [60, 280, BLACK],
      ];
      for (const [x, y, color] of expected) expectNear(picture.at(x, y), color, 2);
    });

    test("a dim gradient is dithered", async () => {
      const picture = await pictures(() => {
        rig.pen.backdrop(0x000008, 0x000010);
        return rig.draw().png();
      });
      for (let y = 0; y < 320; y += 7) {
        const row = Array.from({ length: 240 }, (_, x) => picture.at(x, y)[2]);
        expectNear([row.reduce((sum, blue) => sum + blue) / 240], [8 + y / 40], 0.1);
      }
    });

    test("the view scales shake and flash, swaps the palette and adds an overlay", async () => {
      const [full, calm, gone] = await pictures(async () => {
        rig.bullet(100, 100, { color: "green", scale: 2 });
        rig.pen.shake(20, 10);
        rig.pen.flash(0x0000ff, 0.5);
        const full = await rig.draw().png();
        Object.assign(rig.view, { shake: 0, flash: 0, colorBlind: true });
        rig.overlayPen().disc(100, 100, 3, 0xff00ff);
        const calm = await rig.draw().png();
        rig.view.overlay = undefined;
        return [full, calm, await rig.draw().png()];
      });
      expectNear(full.at(5, 5), [0, 0, 128], 1);
      expectNear(full.at(120, 110), [128, 128, 255], 2);
      expect(calm.at(5, 5)).toEqual(BLACK);
      expect(calm.at(100, 100)).toEqual([255, 0, 255]);
      expectNear(calm.at(107, 100), [0, 168, 138], 25);
      expectNear(gone.at(100, 100), [255, 255, 255], 2);
    });

    test("on the page, the field is letterboxed and clipped, and follows the canvas's size", async () => {
      const mapped = await shared.page.evaluate(async () => {
        rig.pen.backdrop(0x004000, 0x004000);
        rig.pen.disc(240, 160, 80, 0xffffff);
        Object.assign(rig.draw().renderer.canvas.style, { left: "20px", width: "300px", height: "160px" });
        while (rig.renderer.canvas.width !== 300) await new Promise(requestAnimationFrame);
        return [rig.renderer.toField(170, 40), rig.renderer.toClient(240, 320)];
      });
      expect(mapped).toEqual([
        { x: 120, y: 80 },
        { x: 230, y: 160 },
      ]);
      const shown = new Picture(await shared.page.screenshot({ clip: { x: 20, y: 0, width: 300, height: 160 } }));
      expect([89, 90, 209, 210].map((x) => shown.at(x, 80))).toEqual([BLACK, [0, 64, 0], [255, 255, 255], BLACK]);
    });
  });
}

test("regl, regl without float textures, regl as on a GPU, and WebGPU draw the same pictures", async () => {
  const scenes = ["sprites", "lasers", "effects"];
  const drawAll = async ({ kind, hidden, gpuName, scenes }) => {
    const { getExtension, getParameter } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getParameter = function (name) {
      return (name === this.RENDERER && gpuName) || getParameter.call(this, name);
    };
    WebGLRenderingContext.prototype.getExtension = function (name) {
      return name.toLowerCase() === hidden ? null : getExtension.call(this, name);
    };
    const rig = await Rig.open({ kind, size: [640, 480] });
    Object.assign(WebGLRenderingContext.prototype, { getExtension, getParameter });
    const pngs = [];
    for (const scene of scenes) pngs.push(await rig.scene(scene).draw(0.5).png());
    rig.close();
    if (rig.renderer.kind !== kind) throw new Error(rig.events.join());
    return pngs;
  };
  const regl = await pictures(drawAll, { kind: "regl", scenes });
  const plain = await pictures(drawAll, { kind: "regl", hidden: "oes_texture_float", scenes });
  const filtered = await pictures(drawAll, { kind: "regl", gpuName: "A real GPU", scenes: ["sprites"] });
  expect(filtered[0].shareUnlike(regl[0], 2)).toBeGreaterThan(0);
  expect(filtered[0].shareUnlike(regl[0], 32)).toBeLessThan(0.001);
  const webgpu = await pictures(drawAll, { kind: "webgpu", scenes });
  scenes.forEach((scene, i) => {
    expect(regl[i].shareUnlike(regl[(i + 1) % scenes.length], 40), `${scene} has content`).toBeGreaterThan(0.1);
    expect(plain[i].shareUnlike(regl[i], 0), `${scene} without float textures`).toBe(0);
    // The two count rows from opposite ends, so their dither and a few ties between texels differ.
    expect(webgpu[i].shareUnlike(regl[i], 4), `${scene} on WebGPU`).toBeLessThan(0.003);
  });
});
