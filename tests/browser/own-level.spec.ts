import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { folderWith, startHailstorm } from "../support/cli.ts";
import { png, wav } from "../support/media.ts";
import { button, test, untilTick } from "./support/app.ts";
import { Picture } from "./support/pictures.ts";

const [RED, GREEN, BLUE, YELLOW] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
];
const MARKUP = '<img src=x onerror="window.ran = true"> & שלום\n灯りを消して';
const SCRIPTED_SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8" onload="top.ran = true">
  <script>top.ran = true; fetch("/from-script")</script><image href="/from-image" width="1" height="1"/>
  <rect width="8" height="8" fill="#ff0"/></svg>`;
const standing = (enemy, x) => ({ enemy, actions: [{ do: "appear", position: [x, 200] }] });

const FILES = {
  "game.json": JSON.stringify({
    title: "Lantern",
    levels: ["levels/one.json"],
    theme: { accent: "#ff8000" },
    ships: [{ title: "Wren", sprite: { image: "my art/顔.svg", size: 60 }, speed: 2 }],
  }),
  "levels/one.json": JSON.stringify({
    title: "",
    backdrop: { layers: [{ image: "../my art/dot.png", scroll: [0.3, 1] }] },
    music: { file: "../tune.wav", loopFrom: 0.25 },
    enemies: {
      packed: { sprite: { sheet: "../my art/sheet.json", tag: "flag", size: 160, pixelated: true } },
      cut: { sprite: { image: "..\\my art\\sheet.png", rect: [0, 4, 4, 4], size: 80 } },
    },
    waves: [
      {
        dialogue: [
          { speaker: "<b>Wren</b>", text: MARKUP, portrait: "../my art/顔.svg" },
          { text: "Two" },
          { text: "Three" },
          { text: "Four" },
        ],
        objects: [standing("packed", 120), standing("cut", 360)],
      },
    ],
  }),
  // Turned clockwise, a flag that is red on the left and green on the right is red above and green below.
  "my art/sheet.png": png(4, 8, (_, y) => [...(y < 4 ? RED : GREEN), 255]),
  "my art/sheet.json": JSON.stringify({
    frames: { "flag.png": { frame: { x: 0, y: 0, w: 8, h: 4 }, rotated: true } },
    meta: { image: "sheet.png" },
  }),
  "my art/dot.png": png(1, 1, () => [...BLUE, 255]),
  "my art/顔.svg": SCRIPTED_SVG,
  "tune.wav": wav(1),
};

test("a game's own sprites, backdrop, music, colours and dialogue show, and its SVG does nothing else", async ({
  page,
}) => {
  const folder = folderWith(FILES);
  const served = await startHailstorm("play", join(folder, "game.json"));
  try {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...times) {
        if (this.loop && Math.abs(this.buffer.duration - 1) < 0.01) window.loopStart = this.loopStart;
        start.apply(this, times);
      };
    });
    await page.goto(served.url);
    const dialogue = page.getByRole("region", { name: "Dialogue" });
    await expect(dialogue.getByRole("heading")).toHaveText("<b>Wren</b>");
    expect(await dialogue.locator("p").textContent()).toBe(MARKUP);
    await expect(dialogue.getByRole("heading")).toHaveCSS("color", "rgb(255, 128, 0)");
    await expect(page).toHaveTitle(/Lantern/);
    await page.keyboard.press("KeyQ");
    await expect(dialogue).toContainText("Two");
    await page.mouse.click(20, 100);
    await expect(dialogue).toContainText("Three");
    await button(page, "Skip").click();
    await expect(dialogue).toBeHidden();
    await expect.poll(() => page.evaluate(() => window.loopStart)).toBe(0.25);

    await untilTick(page, 10);
    await page.addStyleTag({ content: ".banners, .lesson, .run-note { display: none !important }" });
    const colors = async () => {
      const picture = new Picture(await page.locator(".abyss-field").screenshot());
      const at = (x, y) => picture.at(...[x, y].map((px) => Math.round((px * picture.width) / 480)));
      const water = Array.from({ length: 230 }, (_, i) => at(10 + 2 * i, 270 + i).join());
      return { sprites: [at(80, 200), at(160, 200), at(360, 200), at(240, 560)], water: [...new Set(water)] };
    };
    await expect.poll(colors).toEqual({ sprites: [RED, GREEN, GREEN, YELLOW], water: [BLUE.join()] });
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(requests.filter((url) => url.includes("/from-"))).toEqual([]);
  } finally {
    served.stop();
    rmSync(folder, { recursive: true });
  }
});
