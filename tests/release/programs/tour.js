// Uses every export of the release, as a user's program might, and prints what it saw. Its types are checked too.
import {
  arena, createSimulation, decodeReplay, encodeReplay, Header, mount, Recorder, serve, verifyGame, verifyReplay,
} from "hailstorm";
import {
  atan2, Button, checkTextSize, closest, collectSources, compilePatterns, cos, defineGame, FIRST_GAME_EVENT, FULL_AXIS,
  hypot, locator, MAX_NESTING, readerOf, resolvePath, SourceError, sin, suggest,
} from "hailstorm/game";

const seen = /** @type {Record<string, unknown>} */ ({});
const files = {
  "p/turret.js": `import { aim, ring, sound } from "hailstorm/pattern";
import { COUNT } from "../count.js";
export default function* () { for (;;) { ring(COUNT, { angle: aim(), speed: 3 }); sound("chime"); yield 20; } }`,
  "count.js": "export const COUNT = 9;",
};

const game = defineGame({
  id: "tour",
  version: 3,
  tables: { rocks: { capacity: 4, columns: { x: "f32", y: "f32", radius: "f32", hurt: "i32" } } },
  globals: { turret: 0, tracked: 0, near: 0 },
  steering: { speed: 4, focusedSpeed: 2 },
  load: (scenario) => ({
    data: { name: "rocks" },
    field: { width: 400, height: 500 },
    capacity: 2048,
    patterns: compilePatterns(["p/turret.js"], scenario.files),
    rows: { rocks: 8 },
    shapes: 32,
    hud: 4,
    cullMargin: 30,
  }),
  init({ player, patterns, globals, tables: { rocks }, bullets }) {
    player.place(200, 450);
    player.hitRadius = 6;
    player.grazeRadius = 30;
    globals.turret = patterns.start(0, 200, 100, 0.7);
    globals.tracked = bullets.fireTracked({ x: 10, y: 10, angle: 45, speed: 1, edge: "bounce", style: "orb", color: "pink" });
    bullets.tween(globals.tracked, "speed", 4, 30, "inOut");
    for (let row = rocks.add(); row >= 0; row = rocks.add()) {
      rocks.x[row] = 50 * row;
      rocks.y[row] = 200;
      rocks.radius[row] = 20;
    }
  },
  step(world, input) {
    const { player, bullets, space, globals, effects, tables: { rocks } } = world;
    player.steer(input);
    if (input.buttons & Button.fire) {
      bullets.fire({ x: player.x, y: player.y, angle: -95 + 10 * world.random(), speed: 9, friendly: true, payload: 2, style: "bolt" });
    }
    bullets.set(globals.turret, "x", 200 + 80 * sin(world.tick));
    world.advance();
    space.insert(rocks, 1);
    globals.near += space.overlapping(200, 200, 40, 1) + space.within(0, 200, 120, 1) + space.nearest(player.x, 200, 99, 1);
    for (let i = 0, count = space.hitShots(1); i < count; i++) {
      rocks.hurt[space.contactRow[i]] += bullets.payload(space.contactShot[i]);
      bullets.vanish(space.contactShot[i]);
      effects.emit(FIRST_GAME_EVENT, 1, 2, 3);
      world.score++;
    }
  },
  command(world, [kind, x, y, radius]) {
    if (kind === 1) world.score += 100 * world.bullets.cancel(x, y, radius);
  },
  draw({ player, score }, pen) {
    pen.backdrop(0x102030, 0);
    pen.moved(player.dx, player.dy).additive().alpha(0.5).outline(2).disc(player.x, player.y, 9, 0xffffff);
    pen.bullets();
    pen.hud(score);
  },
  checkpoint: ({ score }) => ({ score }),
  obstacles: (_world, report) => report(1, 2, 0, 0, 3),
});

/** @type {import("hailstorm/game").Scenario} */
const scenario = { files, seed: 5, rank: 0.25, options: { mine: 1 } };
/** @type {(tick: number) => import("hailstorm/game").Input} */
const bot = (tick) => ({ moveX: tick % 60 < 30 ? FULL_AXIS : -FULL_AXIS, moveY: 0, buttons: tick % 3 ? 0 : Button.fire });

const simulation = createSimulation(game, scenario, { frames: 2, profile: true });
const { world, inspector } = simulation;
const [frame] = simulation.frames;
const origin = simulation.snapshot();
const recorder = new Recorder(simulation);
for (let tick = 0; tick < 150; tick++) {
  if (tick === 100) recorder.command([1, 200, 100, 90]);
  recorder.step(bot(tick), frame);
}
const { count, fired, dropped, peak } = world.bullets;
seen.world = [world.tick, world.score, world.outcome, world.data.name, world.globals.near, count, fired, dropped, peak];
seen.player = [world.player.x, world.player.hits, world.player.grazes];
seen.rocks = [...world.tables.rocks.hurt.slice(0, 8)];
seen.tracked = /** @type {const} */ (["x", "y", "speed", "angle", "style", "color", "edge"]).map((name) => world.bullets.get(world.globals.tracked, name));
seen.header = /** @type {const} */ (["tick", "fieldWidth", "liveBullets", "score", "playerX", "fired"]).map((name) => frame.header[Header[name]]);
seen.frame = [frame.hud[0], frame.globals.length, frame.motion.buffer === simulation.memory.buffer];
seen.oldestSprite = [...frame.motion.slice(0, 4 * frame.header[Header.sprites])].includes(world.bullets.get(world.globals.tracked, "x"));
seen.inspector = [inspector.playerWasRead, inspector.hazards().count, inspector.threads(), inspector.profile().fired];
seen.checkpoint = simulation.checkpoint();

const hash = simulation.hash();
const replay = decodeReplay(encodeReplay(recorder.finish()));
const { verified, ticks, score, hits, peakBullets } = verifyReplay(replay, [arena, game]);
seen.replay = [verified, ticks, score, hits, peakBullets, replay.game, replay.gameVersion, replay.commands, recorder.recording.ticks];
recorder.restart(origin);
while (world.tick < 150) recorder.playBack();
seen.playedBack = [simulation.hash() === hash, hash.length, recorder.desyncTick === undefined];
verifyGame(game, scenario, { ticks: 60, input: bot });

// A replay that a program puts together itself, from the fields that the release had.
const { game: id, gameVersion, simulationVersion, inputs, commands, hashes, speed } = replay;
const rebuilt = { game: id, gameVersion, simulationVersion, scenario: replay.scenario, inputs, commands, hashes, speed };
seen.rebuilt = verifyReplay(decodeReplay(encodeReplay(rebuilt)), [game]).score;

const inArena = createSimulation(arena, { entry: "p/turret.js", files, capacity: 512, options: { copies: 2 } });
for (let tick = 0; tick < 200; tick++) inArena.step();
seen.arena = [inArena.world.bullets.fired, inArena.world.player.hits, inArena.warnings];

seen.helpers = [
  sin(30), cos(60), atan2(1, 1), hypot(3, 4), MAX_NESTING, closest("sped", ["speed"]), suggest("sped", ["speed"]),
  resolvePath("a/b.js", "../c.js"), locator("f", "a\nbc")(3), collectSources("p/turret.js", readerOf(files)),
];
try {
  checkTextSize("big.js", " ".repeat(3e6));
} catch (error) {
  seen.error = error instanceof SourceError && error.place;
}

/** Never called: Node has no page. @param {HTMLElement} element @param {Worker} worker */
export async function onPage(element, worker) {
  serve([game]);
  const session = mount(element, {
    worker, scenario, renderer: "webgpu", transport: "transfer", paused: true, speed: 2, messages: false, mode: "play",
    art: { images: [{ url: "a.png", width: 1, height: 1 }, { svg: "<svg/>", width: 1, height: 1 }] },
    controls: { bindings: { fire: ["KeyJ"] }, padBindings: { bomb: [3] }, deadZone: 0.1, rewind: true },
    colorBlind: true, shake: 0, flash: 0,
  });
  /** @type {import("hailstorm").Fault | undefined} */
  const fault = await session.ready;
  /** @type {Record<string, () => void>} */
  const onAction = { bomb: () => session.hold("focus", true) };
  session.on("action", (action) => onAction[action]?.());
  session.on("event", (kind, x, y, value) => session.command([kind, x, y, value]));
  session.setOverlay((pen) => pen.line(0, 0, 1, 1, 1, 0));
  if (!session.header || fault) return;
  /** @type {import("hailstorm").SavedRun} */
  const saved = { header: session.header, chunks: [await session.takeChunk()] };
  await session.load({ saved });
  await session.load({ replay: await session.replay() }, { mode: "watch" });
  await session.seek((await session.inspect("hash")).tick + session.global("near") + session.stats().player.x);
  session.renderer?.toField(0, 0).x.toFixed();
  /** @type {Record<typeof session.state.mode, number>} */
  const everyMode = { play: 0, watch: 1, edit: 2 };
  session.setSpeed(everyMode[session.state.mode]);
  session.dispose();
}

console.log(JSON.stringify(seen, undefined, 1));
