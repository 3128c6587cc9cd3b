import { mount } from "hailstorm";
import { createArenaWorker } from "hailstorm/arena-worker";
import source from "./patterns/spiral.js?raw";

mount(document.querySelector("#game") ?? document.body, {
  worker: createArenaWorker(),
  scenario: { entry: "spiral.js", files: { "spiral.js": source }, options: { repeat: 1 } },
});
