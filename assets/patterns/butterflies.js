// Temple Fay's butterfly curve, drawn in bullets whose speed is their distance from its centre.
import { cos, fire, random, rank, self, sin, sound, tween } from "hailstorm/pattern";

const WINGS = [
  { edge: "violet", vein: "pink" },
  { edge: "blue", vein: "cyan" },
  { edge: "orange", vein: "yellow" },
];

const reach = (degrees) => Math.exp(cos(degrees)) - 2 * cos(4 * degrees);

function outline(dots, size, tilt, shot) {
  for (let i = 0; i < dots; i++) {
    const around = ((i + 0.5) * 360) / dots;
    const speed = size * reach(around);
    // The slowest would linger round the boss, so all of them pick up speed.
    const accel = Math.sign(speed) * 0.002 + speed * 0.001;
    fire({ ...shot, angle: tilt - 90 + around, speed, accel, driftY: 0.55 });
  }
}

export default function* () {
  for (let count = 0; ; count++) {
    const { edge, vein } = WINGS[count % WINGS.length];
    const tilt = random(-18, 18);
    sound("chime");
    outline(150 + rank * 100, 0.42, tilt, { style: "rice", color: edge });
    outline(80 + rank * 60, 0.28, tilt, { style: "dot", color: vein });
    outline(32, 0.15, tilt, { style: "dot", color: "white" });
    yield 80;
    yield tween(self, { x: 240 + 110 * sin(count * 130 + 60), y: random(150, 200) }, 50, "inOut");
  }
}
