import { Particle, ParticleContainer, Texture, VERSION, WebGLRenderer } from "pixi.js";
import { Header } from "../../../src/engine/frame.ts";
import { type Contender, finishGl, type Task } from "./contender.ts";

/** A ParticleContainer with one texture, in which only positions are dynamic. */
export async function openPixi({ canvas, width, height, sprites, sprite, backdrop }: Task): Promise<Contender> {
  const renderer = new WebGLRenderer();
  await renderer.init({
    canvas,
    width,
    height,
    background: backdrop,
    antialias: false,
    powerPreference: "high-performance",
  });
  const texture = Texture.from(sprite);
  const particles = Array.from({ length: sprites }, () => new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }));
  const container = new ParticleContainer({
    texture,
    particles,
    dynamicProperties: { position: true, rotation: false, vertex: false, uvs: false, color: false },
  });
  container.update();
  return {
    version: VERSION,
    draw({ header, motion, looks }) {
      for (let slot = 0, slots = header[Header.sprites], next = 0; slot < slots; slot++) {
        if (looks[slot] === 0) continue;
        const particle = particles[next++];
        particle.x = motion[4 * slot];
        particle.y = motion[4 * slot + 1];
      }
      renderer.render(container);
    },
    finish: () => finishGl(renderer.gl),
  };
}
