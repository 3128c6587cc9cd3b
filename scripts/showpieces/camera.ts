/** The page of scripts/showpiece-pictures.ts. It simulates without drawing, and draws only the ticks that are asked for. */
import { type Input, NO_INPUT, type Scenario } from "../../src/engine/game.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { stockArtFor } from "../../src/games/abyss/page/stock-art.ts";
import { abyss } from "../../src/games/abyss/rules/abyss.ts";
import { createRenderer } from "../../src/render/create-renderer.ts";

export interface Shots {
  readonly scenario: Scenario;
  readonly width: number;
  readonly ticks: readonly number[];
  /** One for each tick. Without them the ship stands still, and cannot be hurt. */
  readonly inputs?: readonly Input[];
}

/** PNGs in base 64. */
async function shoot({ scenario, width, ticks, inputs }: Shots): Promise<string[]> {
  const simulation = createSimulation(abyss, scenario, { frames: 1 });
  const { world, frames, frameLimits } = simulation;
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = Math.round((width * world.field.height) / world.field.width);
  const renderer = await createRenderer({ canvas, limits: frameLimits, art: stockArtFor(scenario) });
  const pictures: string[] = [];
  for (const tick of ticks) {
    while (world.tick < tick) {
      if (!inputs) world.globals.safeTicks = 2;
      simulation.step(inputs?.[world.tick] ?? NO_INPUT, world.tick === tick - 1 ? frames[0] : undefined);
    }
    renderer.draw(frames[0], 1, { revision: tick });
    await renderer.finish();
    const bytes = new Uint8Array(await (await renderer.capture()).arrayBuffer());
    pictures.push(btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
  }
  renderer.dispose();
  return pictures;
}

Object.assign(globalThis, { shoot });
