import Phaser from "phaser";
import { Header } from "../../../src/engine/frame.ts";
import { type Contender, finishGl, type Task } from "./contender.ts";

/**
 * A Blitter, Phaser's fastest way to place many sprites from outside. (Its SpriteGPULayer is for sprites that animate by
 * themselves, with no update from the CPU.)
 */
export async function openPhaser({ canvas, width, height, sprites, sprite, backdrop }: Task): Promise<Contender> {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      canvas,
      width,
      height,
      backgroundColor: backdrop,
      banner: false,
      audio: { noAudio: true },
      input: false,
      render: { antialiasGL: false, maxTextures: 1, powerPreference: "high-performance" },
      scene: {
        create(this: Phaser.Scene) {
          resolve(this);
        },
      },
    });
  });
  const { game } = scene;
  const { gl } = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  scene.textures.addCanvas("sprite", sprite);
  // A Bob is placed by its top left corner.
  const blitter = scene.add.blitter(-sprite.width / 2, -sprite.height / 2, "sprite");
  const bobs = Array.from({ length: sprites }, () => blitter.create(0, 0));
  // The benchmark calls the frames, so that contenders take turns.
  game.loop.sleep();
  return {
    version: Phaser.VERSION,
    draw({ header, motion, looks }) {
      for (let slot = 0, slots = header[Header.sprites], next = 0; slot < slots; slot++) {
        if (looks[slot] === 0) continue;
        const bob = bobs[next++];
        bob.x = motion[4 * slot];
        bob.y = motion[4 * slot + 1];
      }
      game.step(performance.now(), 1000 / 60);
    },
    finish: () => finishGl(gl),
  };
}
