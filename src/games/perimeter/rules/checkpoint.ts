/** A run's towers and means, by name, so that they outlive a change to the rules. The wave starts over. */
import * as v from "valibot";
import type { Json } from "../../../api/game.ts";
import { count, whole } from "./data/fields.ts";
import { FORMS, formNamed, TARGETINGS } from "./data/towers.ts";
import { LAST_WAVE, WINNING_WAVE } from "./data/waves.ts";
import { MAX_TOWERS, type PerimeterWorld } from "./state.ts";
import { addTower } from "./towers.ts";

const VERSION = 1;

const SavedTower = v.object({
  form: v.picklist(FORMS.map((form) => form.name)),
  x: whole,
  y: whole,
  targeting: v.picklist(TARGETINGS),
  pops: v.optional(count, 0),
});

const Checkpoint = v.object({
  version: v.literal(VERSION),
  wave: v.pipe(count, v.maxValue(LAST_WAVE)),
  score: count,
  means: v.object({ health: count, points: count, lines: count, polygons: count, experience: count, pops: count }),
  rating: v.optional(v.object({ leaked: count, stars: count })),
  towers: v.pipe(v.array(SavedTower), v.maxLength(MAX_TOWERS)),
});

export function saveCheckpoint({ tables: { towers }, globals, score }: PerimeterWorld): Json {
  const { wave, health, points, lines, polygons, experience, pops, leaked, stars } = globals;
  const rows = Array.from({ length: towers.count }, (_, row) => row).filter((row) => towers.alive[row]);
  return {
    version: VERSION,
    wave,
    score,
    means: { health, points, lines, polygons, experience, pops },
    rating: { leaked, stars },
    towers: rows.map((row) => ({
      form: FORMS[towers.form[row]].name,
      x: towers.homeX[row],
      y: towers.homeY[row],
      targeting: TARGETINGS[towers.targeting[row]],
      pops: towers.pops[row],
    })),
  } satisfies v.InferInput<typeof Checkpoint>;
}

export function restoreCheckpoint(world: PerimeterWorld, saved: Json): void {
  const parsed = v.safeParse(Checkpoint, saved);
  if (!parsed.success) {
    throw new Error("This saved run is damaged, or comes from a newer version of the game. Start a new run.");
  }
  const { wave, score, means, rating, towers } = parsed.output;
  Object.assign(world.globals, means, rating, { wave: Math.max(0, wave - 1) });
  // A run from before ratings is past the winning wave with no stars, which would leave it no way on.
  if (wave > WINNING_WAVE) world.globals.stars ||= 1;
  world.score = score;
  for (const { form, x, y, targeting, pops } of towers) {
    const row = addTower(world, formNamed(form).index, x, y);
    world.tables.towers.targeting[row] = TARGETINGS.indexOf(targeting);
    world.tables.towers.pops[row] = pops;
  }
}
