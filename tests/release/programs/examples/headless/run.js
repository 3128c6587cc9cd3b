// Usage: node run.js [OUT.replay]
// Plays the example game in Node with a simple bot, checks that it is deterministic, and can save the replay.
import { writeFileSync } from "node:fs";
import { createSimulation, encodeReplay, Recorder, verifyGame } from "hailstorm";
import { Button, FULL_AXIS } from "hailstorm/game";
import game from "../game/game.js";

const scenario = { seed: 7 };
/** @param {number} tick */
const bot = (tick) => ({ moveX: (tick + 40) % 160 < 80 ? FULL_AXIS : -FULL_AXIS, moveY: 0, buttons: Button.fire });

const simulation = createSimulation(game, scenario);
const recorder = new Recorder(simulation);
const { world } = simulation;
while (world.outcome === "unfinished" && world.tick < 3600) recorder.step(bot(world.tick));

// Throws if the game keeps state anywhere but in its world.
verifyGame(game, scenario, { ticks: world.tick, input: bot });

console.log(JSON.stringify({ ticks: world.tick, score: world.score, outcome: world.outcome, hash: simulation.hash() }));
if (process.argv[2]) writeFileSync(process.argv[2], encodeReplay(recorder.finish()));
