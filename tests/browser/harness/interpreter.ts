// Interpreted runs whose results must be the same in every JavaScript engine. A bare shell gives it QuickJS's bytes.

import { arena } from "../../../src/arena/arena.ts";
import { createSimulation } from "../../../src/engine/simulation.ts";
import { loadInterpreter } from "../../../src/script/interpreter/load.ts";
import arrays from "../../fixtures/natural/arrays.js?raw";
import lifted from "../../fixtures/natural/lifted.js?raw";
import numbers from "../../fixtures/natural/numbers.js?raw";
import recursion from "../../fixtures/natural/recursion.js?raw";
import strings from "../../fixtures/natural/strings.js?raw";

const faulty = (work) =>
  `const kept = new Array();\nexport default function* () { for (let n = 1; ; n++) {\n${work}\nyield; } }`;
const HOARD = faulty("kept.push(new Float64Array(3000 * n));");
const ENDLESS = faulty("if (n === 9) Array(2 ** 31).join('');");
const RECURSIVE = faulty("const down = (left) => left && 1 + down(left - 1); down(100 * n);");

function play(source) {
  const simulation = createSimulation(arena, { entry: "main.js", files: { "main.js": source }, capacity: 4096 });
  try {
    for (let tick = 0; tick < 120; tick++) simulation.step();
  } catch (error) {
    return error.message.slice(0, 50);
  }
  return simulation.hash();
}

function beforeLoading() {
  try {
    play(arrays);
    return "ran";
  } catch (error) {
    return /loadInterpreter/.test(error.message) ? "asked for loadInterpreter" : error.message;
  }
}

const unloaded = beforeLoading();
await loadInterpreter(globalThis.quickJsBytes);
const results = [arrays, lifted, numbers, recursion, strings, HOARD, ENDLESS, RECURSIVE].map(play);
console.log(JSON.stringify({ unloaded, results }));
