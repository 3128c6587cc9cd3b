/** What the lab opens on a first visit, and what "New" begins with. */
import { newProject } from "./project.ts";
import type { Opening } from "./workspace.ts";

const WELCOME = `// Change anything: the field follows as you type.
// Pause, then Alt-drag a number to reshape that very tick.
// Click a bullet to find the line that fired it.
import { aim, fan, fork, rank, ring } from "hailstorm/pattern";

const COLORS = ["cyan", "blue", "violet", "pink"];

function* petals(turn) {
  for (let wave = 0; ; wave++) {
    ring(5 + rank * 4, {
      angle: wave * turn * 9,
      offset: 24,
      speed: 2.1,
      turn: turn * 0.22,
      life: 330,
      style: "rice",
      color: COLORS[Math.floor(wave / 8) % 4],
    });
    yield 5;
  }
}

export default function* () {
  fork(() => petals(1));
  fork(() => petals(-1));
  for (;;) {
    yield 90;
    fan(5, 50, { angle: aim(), speed: 3, style: "orb" });
  }
}
`;

const PATTERN = `import { ring } from "hailstorm/pattern";

export default function* () {
  for (let angle = 0; ; angle += 7) {
    ring(12, { angle, speed: 2, color: "cyan" });
    yield 12;
  }
}
`;

const TYPESCRIPT = `import { type Shot, ring } from "hailstorm/pattern";

function* spiral(arms: number, shot: Shot) {
  for (let angle = 0; ; angle += 7) {
    ring(arms, { ...shot, angle });
    yield 12;
  }
}

export default function* () {
  yield* spiral(12, { speed: 2, color: "cyan" });
}
`;

const BULLETML = `<?xml version="1.0"?>
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>600</times>
      <action>
        <fire>
          <direction type="sequence">23</direction>
          <speed>1.5 + $rank</speed>
          <bullet/>
        </fire>
        <wait>1</wait>
      </action>
    </repeat>
  </action>
</bulletml>
`;

const starter = (id: string, entry: string, text: string): Opening => ({
  project: newProject({ entry, files: { [entry]: text } }),
  address: `#/lab/new/${id}`,
});

export const STARTERS = {
  welcome: starter("welcome", "welcome.js", WELCOME),
  pattern: starter("pattern", "untitled.js", PATTERN),
  typescript: starter("typescript", "untitled.ts", TYPESCRIPT),
  bulletml: starter("bulletml", "untitled.xml", BULLETML),
} as const;
