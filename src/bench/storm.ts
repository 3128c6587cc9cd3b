import { cos, defineGame, type Scenario, type Shot, sin, type World } from "../api/game.ts";

const FIELD = { width: 1280, height: 720 };
const CENTRE_X = FIELD.width / 2;
const CENTRE_Y = FIELD.height / 2;
const EYE_PX = 24;
const ARM_COLORS = ["cyan", "blue", "violet", "pink", "violet", "blue"] as const;
const ARM_DEGREES = 360 / ARM_COLORS.length;
const SPIN_DEGREES_A_TICK = 0.45;
const SLOWEST = 1.7;
const FASTEST = 2.1;
const LONGEST_FLIGHT_TICKS = 440;
const BACKDROP = 0x040b18;

export interface StormOptions {
  readonly bullets: number;
  /** Of a dot, which is drawn 8 px across. */
  readonly scale: number;
  /** How many of the arms' colours to use, starting with cyan. Default: all. */
  readonly colors?: number;
  /** Takes this many own styles in turn in place of the dot, each with an own colour. The page gives their pictures. */
  readonly styles?: number;
}

export function stormScenario({ bullets, scale, colors = ARM_COLORS.length, styles = 0 }: StormOptions): Scenario {
  return { capacity: bullets, options: { bullets, scale, colors, styles } };
}

/** Their colours are all but white, so that a picture of the dot looks as the dot does. */
const OWN_LOOKS = Array.from({ length: 256 }, (_, index) => ({
  style: `own ${index}`,
  color: `#${(0xffffff - (index >> 4) * 0x10000 - (index & 15)).toString(16)}` as const,
}));

const shot: Shot = { style: "dot", color: "cyan", x: 0, y: 0, angle: 0, speed: 0, scale: 1 };

/** Fires until the count is full, as if each bullet had left the eye up to `oldest` ticks ago. */
function fill(world: Pick<World, "scenario" | "bullets" | "random" | "tick">, oldest: number): void {
  const { bullets = 10_000, scale = 1, colors = ARM_COLORS.length, styles = 0 } = world.scenario.options ?? {};
  while (world.bullets.count < bullets && world.bullets.dropped === 0) {
    const age = world.random() * oldest;
    const arm = Math.floor(world.random() * ARM_COLORS.length);
    const stray = (world.random() - world.random()) * 0.55;
    const angle = (arm + stray) * ARM_DEGREES + SPIN_DEGREES_A_TICK * (world.tick - age);
    const speed = SLOWEST + (FASTEST - SLOWEST) * world.random();
    const x = (EYE_PX + speed * age) * cos(angle);
    const y = (EYE_PX + speed * age) * sin(angle);
    if (Math.abs(x) > CENTRE_X || Math.abs(y) > CENTRE_Y) continue;
    shot.x = CENTRE_X + x;
    shot.y = CENTRE_Y + y;
    shot.angle = angle;
    shot.speed = speed;
    shot.scale = scale;
    const own = styles > 0 ? OWN_LOOKS[world.bullets.fired % styles] : undefined;
    shot.style = own?.style ?? "dot";
    shot.color = own?.color ?? ARM_COLORS[arm % colors];
    world.bullets.fire(shot);
  }
}

/**
 * The browser benchmarks' scene: a turning storm of exactly so many live bullets, all inside the field. They are born
 * at its eye, tested against a player, and culled at the edge.
 */
export const storm = defineGame({
  id: "storm",
  version: 1,
  steering: { speed: 5, focusedSpeed: 2.5 },
  load({ options }) {
    const styles = OWN_LOOKS.slice(0, options?.styles ?? 0).map(({ style }) => [style, { radius: 2 }]);
    return { field: FIELD, cullMargin: 0, styles: Object.fromEntries(styles) };
  },
  init(world) {
    world.player.place(CENTRE_X, 0.85 * FIELD.height);
    world.player.hitRadius = 2.5;
    fill(world, LONGEST_FLIGHT_TICKS);
  },
  step(world, input) {
    world.player.steer(input);
    world.advance();
    fill(world, 1);
  },
  draw(_, pen) {
    pen.backdrop(BACKDROP, BACKDROP);
  },
});
