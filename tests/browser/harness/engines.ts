// Three runs whose hashes must be the same in every JavaScript engine. It needs no DOM, so a bare shell can run it.

import { arena } from "../../../src/arena/arena.ts";
import { Button } from "../../../src/engine/game.ts";
import { createSimulation } from "../../../src/engine/simulation.ts";
import { abyss } from "../../../src/games/abyss/rules/abyss.ts";
import { withChoices } from "../../../src/games/abyss/rules/protocol.ts";
import { shippedScenario } from "../../../src/games/abyss/rules/shipped.ts";
import { FORMS } from "../../../src/games/perimeter/rules/data/towers.ts";
import { orders } from "../../../src/games/perimeter/rules/messages.ts";
import { perimeter } from "../../../src/games/perimeter/rules/perimeter.ts";
import { mapScenario } from "../../../src/games/perimeter/rules/shipped.ts";
import { SCRIPT_MATH } from "../../../src/script/script-math.ts";
import { checkScriptKernels } from "./kernels.ts";

const weaving = (tick, buttons) => ({ moveX: tick % 120 < 60 ? 90 : -90, moveY: tick % 50 < 25 ? -40 : 40, buttons });

function play(game, scenario, ticks, eachTick) {
  const simulation = createSimulation(game, scenario, { frames: 1 });
  for (let tick = 0; tick < ticks; tick++) simulation.step(eachTick(tick, simulation), simulation.frames[0]);
  return { hash: simulation.hash(), fired: simulation.world.bullets.fired, score: simulation.world.score };
}

const bossPhase = () =>
  play(
    abyss,
    withChoices(shippedScenario("hadal"), { difficulty: 3, ship: 1, lives: 5, wave: 99, phase: 1 }),
    700,
    (tick) => weaving(tick, Button.fire),
  );

const perimeterWave = () =>
  play(perimeter, { ...mapScenario("switchback"), options: { sandbox: 1, faction: 2 } }, 1800, (tick, simulation) => {
    if (tick === 239) simulation.command(orders.callWave(1));
    if (tick < FORMS.length) simulation.command(orders.build(tick, 60 + 45 * tick, 150));
    if (tick % 200 === 100) simulation.command(orders.cast((tick / 200) & 3, 150, 100));
  });

// The sums lie in the pattern's own memory, where the hash sees every bit of them.
const CALLS = Object.keys(SCRIPT_MATH)
  .filter((name) => name in Math)
  .map((name) => `Math.${name}(${Math[name].length === 2 ? "Math.abs(a), b" : "a"})`)
  .concat("sin(a * 99)", "cos(a * 99)", "atan2(a, b)", "a ** 3", "a % b");
const EVERY_FUNCTION = `import { aim, atan2, cos, fire, random, sin } from "hailstorm/pattern";
const sums = Array(${CALLS.length}).fill(0);
let notANumber = 0;
export default function* () {
  for (;;) {
    const a = random(-1, 1) * 10 ** random(-1, 1.3);
    const b = Math.random() * 7 - 3;
    const results = [${CALLS}];
    for (let i = 0; i < results.length; i++) {
      if (results[i] !== results[i]) notANumber = results[i];
      else sums[i] = (sums[i] * 1.5 + results[i]) % 1000;
      fire({ angle: aim() + sums[i], speed: 2, turn: b / 9, accel: 0.01, ay: 0.01, edge: "bounce", bounces: 1 });
    }
    yield;
  }
}`;

const everyFunction = () =>
  play(arena, { entry: "math.js", files: { "math.js": EVERY_FUNCTION } }, 400, (tick) => weaving(tick, 0));

checkScriptKernels();
console.log(JSON.stringify({ bossPhase: bossPhase(), perimeterWave: perimeterWave(), everyFunction: everyFunction() }));
