import { expect, test } from "@playwright/test";
import { mediaText } from "../../src/script/media.ts";
import { png, pngText } from "../support/media.ts";
import { useRenderPage } from "./support/render-page.ts";

const shared = useRenderPage();
const [RED, GREEN, BLUE, WHITE, BLACK] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff, 0].map((color) => [
  color >> 16,
  (color >> 8) & 255,
  color & 255,
]);

/** Four squares of 4 px: red and green over blue and white. */
const QUARTERS = pngText(8, 8, (x, y) => [...[RED, GREEN, BLUE, WHITE][(x >> 2) + 2 * (y >> 2)], 255]);
const image = (file, text, more) => ({ file, text, width: 32, height: 32, ...more });

for (const kind of ["regl", "webgpu"]) {
  test(`${kind} draws a scenario's images: cut, unturned, unsmoothed, or as a stand-in with a notice`, async () => {
    const carriedImages = [
      image("sheet.png", QUARTERS, { rect: [4, 0, 4, 4] }),
      image("sheet.png", QUARTERS, { pixelated: true }),
      image("sheet.png", QUARTERS, { pixelated: true, rotated: true }),
      image("bare.svg", '<svg viewBox="0 0 2 1" onload="document.title=1"><path d="M1 0h1v1H1z" fill="#00f"/></svg>'),
      image("cut.png", mediaText("cut.png", png(8, 8).subarray(0, 40))),
      image("gone.png", undefined, { tiled: true }),
    ];
    const picture = await shared.pictures(
      async (options) => {
        window.rig = await Rig.open(options);
        for (let index = 0; index < 6; index++)
          rig.pen.image(index, 40 + 80 * (index % 3), index < 3 ? 40 : 120, 64, 32);
        return rig.draw().png();
      },
      { kind, art: { images: [], carriedImages } },
    );
    const row = (y, ...xs) => xs.map((x) => picture.at(x, y));
    expect([...row(24, 8, 71), ...row(55, 8, 71)]).toEqual([GREEN, GREEN, GREEN, GREEN]);
    expect([...row(39, 119, 120), ...row(40, 119, 120)]).toEqual([RED, GREEN, BLUE, WHITE]);
    expect([...row(39, 199, 200), ...row(40, 199, 200)]).toEqual([GREEN, WHITE, RED, BLUE]);
    expect(row(120, 30, 50, 200)).toEqual([BLACK, BLUE, BLACK]);
    expect(picture.at(120, 120)[0]).toBeGreaterThan(200);
    expect(
      await shared.page.evaluate(() => [rig.close(), rig.renderer.kind, document.title, ...rig.events].slice(1)),
    ).toEqual([
      kind,
      "",
      'The picture "cut.png" is truncated or damaged. Save it again. Stand-ins are drawn for it and 1 more.',
    ]);
  });
}
