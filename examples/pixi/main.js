// Hailstorm simulates, and PixiJS draws. Run `npm install pixi.js` first.
import { arena, createSimulation, FrameReader } from "hailstorm";
import { FULL_AXIS } from "hailstorm/game";
import { Application, Assets, Graphics, Particle, ParticleContainer } from "pixi.js";
import source from "./blossom.js?raw";
import petalUrl from "./petal.svg?url";

const TICK_MS = 1000 / 60;

// The simulation needs the pattern, but none of its pictures.
const simulation = createSimulation(arena, { entry: "blossom.js", files: { "blossom.js": source } }, { frames: 1 });
const [frame] = simulation.frames;
const reader = new FrameReader(simulation);
const { field, player, bullets } = simulation.world;

const held = new Set();
addEventListener("keydown", ({ code }) => held.add(code));
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());
/** @type {(less: string, more: string) => number} */
const axis = (less, more) => FULL_AXIS * (Number(held.has(more)) - Number(held.has(less)));

/**
 * A particle container draws from one texture, so each style has a layer.
 * @param {import("pixi.js").Texture} texture
 * @param {number} widthPx
 */
function createLayer(texture, widthPx) {
  const dynamicProperties = { position: true, rotation: true, vertex: true, color: true };
  const container = new ParticleContainer({ texture, dynamicProperties });
  return { container, texture, scale: widthPx / texture.width, used: 0, pool: /** @type {Particle[]} */ ([]) };
}

async function start() {
  const app = new Application();
  await app.init({ ...field, canvas: document.querySelector("canvas") ?? undefined, background: 0x0b1230 });
  const petal = await Assets.load(petalUrl);
  const disc = app.renderer.generateTexture({
    target: new Graphics().circle(0, 0, 32).fill(0xffffff),
    antialias: true,
  });
  const layers = reader.styles.map(({ name, radius }) =>
    name === "petal" ? createLayer(petal, 20) : createLayer(disc, 2.4 * radius),
  );
  const beams = new Graphics();
  const ship = new Graphics().poly([0, -12, 9, 9, -9, 9]).fill(0x6fe3ff).circle(0, 0, 2.5).fill(0xffffff);
  app.stage.addChild(beams, ship, ...layers.map(({ container }) => container));

  function draw() {
    for (const layer of layers) layer.used = 0;
    reader.eachBullet(frame, (bullet) => {
      const layer = layers[bullet.styleIndex];
      layer.pool[layer.used] ??= new Particle({ texture: layer.texture, anchorX: 0.5, anchorY: 0.5 });
      const particle = layer.pool[layer.used++];
      particle.x = bullet.x;
      particle.y = bullet.y;
      particle.rotation = ((bullet.angle + bullet.spun) * Math.PI) / 180;
      particle.scaleX = particle.scaleY = layer.scale * bullet.scale;
      particle.tint = bullet.tinted ? bullet.color : 0xffffff;
      particle.alpha = bullet.alpha * (bullet.harmless ? 0.4 : 1);
    });
    for (const { container, pool, used } of layers) {
      container.particleChildren = pool.slice(0, used);
      container.update();
    }

    beams.clear();
    reader.eachLaser(frame, ({ x, y, angle, length, width, color, alpha, harmless }) => {
      const [dx, dy] = [Math.cos, Math.sin].map((part) => (part((angle * Math.PI) / 180) * length) / 2);
      beams.moveTo(x - dx, y - dy).lineTo(x + dx, y + dy);
      beams.stroke({ width: harmless ? 1 : width, color, alpha, cap: "round" });
    });
    ship.position.set(player.x, player.y);
    document.querySelector("#status")?.replaceChildren(`Arrows move. Bullets: ${bullets.count}. Hits: ${player.hits}.`);
  }

  // The simulation takes fixed ticks, whatever the display's rate. PixiJS caps `deltaMS`, so a stall is not made up.
  let owedMs = 0;
  app.ticker.add(({ deltaMS }) => {
    const input = { moveX: axis("ArrowLeft", "ArrowRight"), moveY: axis("ArrowUp", "ArrowDown"), buttons: 0 };
    for (owedMs += deltaMS; owedMs >= TICK_MS; owedMs -= TICK_MS) simulation.step(input, frame);
    draw();
  });
}

start();
