/** What the ship's shots do. */
import { fireBuiltInGuns, steerDarts } from "./built-in-guns.ts";
import { BURSTS } from "./bursts.ts";
import { canBeHurt, hurtEnemy } from "./enemies.ts";
import { AbyssEvent } from "./protocol.ts";
import { type Abyss, ownColorOf } from "./state.ts";

export { fireBuiltInGuns as fireGuns, steerDarts as guideShots };

/** Needs the enemies in the spatial hash. */
export function landShots(world: Abyss): void {
  const { bullets, space } = world;
  const contacts = space.hitShots();
  let landed = false;
  for (let i = 0; i < contacts; i++) {
    const shot = space.contactShot[i];
    const row = space.contactRow[i];
    if (!bullets.isAlive(shot) || !canBeHurt(world, row)) continue;
    world.effects.burst(bullets.get(shot, "x"), bullets.get(shot, "y"), BURSTS.impact, ownColorOf(world));
    hurtEnemy(world, row, bullets.payload(shot));
    bullets.vanish(shot);
    landed = true;
  }
  if (landed) world.effects.emit(AbyssEvent.enemyHit, world.player.x, 0);
}
