// Schools wheel, split and cross. Every fish steers itself in every tick: it works out where its place in the school
// has moved to, swims towards that, and veers away from the calm water that follows the player.
import { aim, cos, fan, field, fire, fork, hsl, param, player, self, sin, sound } from "hailstorm/pattern";
import { byRank } from "../lib/tools.js";
import { BALL, EDDY, EYES, HORNS, LEGS, MILL, ROUTES, WHEELS } from "./routes.js";

const SPEED = 2.4;
const STRANDS = 8;
/** Radians a tick by which the strands wind round each other. */
const TWIST = 0.014;
/** The share of the way to its place that a fish makes up in a tick. */
const PULL = 0.06;
/** The calm water keeps up with a focused ship, but not with one that dashes. */
const CALM_SPEED = 2.6;
const CALM_RADIUS = 78;

const SKY = 195;
const JADE = 160;
const IRIS = 235;
const GOLD = 30;

/** Each pair of schools at the height of the level: its route, the two hues, and the fish in each row. */
const PROGRAMME = [
  [MILL, SKY, SKY, 80],
  [EDDY, GOLD, GOLD, 64],
  [WHEELS, JADE, JADE, 64],
  [HORNS, GOLD, GOLD, 44],
  [MILL, IRIS, IRIS, 60],
  [EYES, GOLD, GOLD, 88],
  [WHEELS, JADE, JADE, 112],
  [BALL, SKY, GOLD, 96],
];

let calmX = player.x;
let calmY = player.y;

function* calm() {
  for (;;) {
    const share = Math.min(1, CALM_SPEED / Math.hypot(player.x - calmX, player.y - calmY, 0.01));
    calmX += share * (player.x - calmX);
    calmY += share * (player.y - calmY);
    yield;
  }
}

/** Each fish carries its script's variables through memory in every tick, so what many share is looked up here. */
const COURSES = 2 * STRANDS * ROUTES.length;
const turns = Array(COURSES * LEGS).fill(0);
const lengths = Array(COURSES * LEGS).fill(0);

/** Returns the first leg of one strand's course. `hand` is -1 in a mirror image, and `side` is from -1 to 1. */
function chart(route, hand, strand, side) {
  const first = LEGS * (STRANDS * (2 * route + (hand < 0 ? 1 : 0)) + strand);
  for (let leg = 0; leg < LEGS; leg++) {
    const [length, degrees, parting] = ROUTES[route].legs[leg];
    lengths[first + leg] = length;
    turns[first + leg] = (((hand * degrees + side * parting) * Math.PI) / 180) * (SPEED / length);
  }
  return first;
}

/** Its place is `across + sway` to the side of a point that swims the course. It keeps `shyness` px from the calm. */
function* fish(leg, across, sway, swing, shyness) {
  let aheadX = SPEED * cos(self.angle);
  let aheadY = SPEED * sin(self.angle);
  let x = self.x + aheadY * across;
  let y = self.y - aheadX * across;
  for (; ; leg++) {
    const turn = turns[leg];
    for (let left = lengths[leg]; left > 0; left -= SPEED) {
      aheadX -= turn * aheadY;
      aheadY += turn * aheadX;
      x += aheadX;
      y += aheadY;
      sway -= TWIST * swing;
      swing += TWIST * sway;
      const awayX = self.x - calmX;
      const awayY = self.y - calmY;
      const squared = awayX * awayX + awayY * awayY;
      const fright = squared < shyness * shyness ? 0.2 * (shyness / Math.sqrt(squared + 1) - 1) : 0;
      self.driftX = aheadX + PULL * (x - aheadY * (across + sway) - self.x) + fright * awayX;
      self.driftY = aheadY + PULL * (y + aheadX * (across + sway) - self.y) + fright * awayY;
      yield;
    }
  }
}

/** From 0 to 1. A draw from the random stream would tie every fish to the density. */
function noise(a, b) {
  const bits = Math.imul(a * 7919 + b + 1, 0x9e3779b1);
  return (Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) >>> 8) / 2 ** 24;
}

const halfOf = (strand) => (strand < STRANDS / 2 ? -1 : 1);

/** It enters one row a tick. A lower density leaves out the last fish of each row, and moves none. */
function* school(route, isTwin, hue, rows, abreast) {
  const width = byRank(62, 84);
  const { from, mirrored } = ROUTES[route];
  const isTurned = isTwin && !mirrored;
  const hand = isTwin && mirrored ? -1 : 1;
  const x = isTwin ? field.width - from[0] : from[0];
  const y = isTurned ? field.height - from[1] : from[1];
  const angle = isTurned ? from[2] + 180 : 90 + hand * (from[2] - 90);
  const courses = Array(STRANDS).fill(0);
  for (let strand = 0; strand < STRANDS; strand++) {
    // Most schools split in two, but the last bursts apart strand by strand.
    const side = route === BALL ? (2 * strand) / (STRANDS - 1) - 1 : halfOf(strand);
    courses[strand] = chart(route, hand, strand, side);
  }
  for (let row = 0; row < rows; row++) {
    const girth = (width / SPEED) * Math.sqrt(sin((180 * (row + 0.5)) / rows)) * (1.15 - (0.45 * row) / rows);
    for (let index = 0; index < abreast * param("density", 1); index++) {
      const scatter = noise(index, row) - 0.5;
      const lag = noise(row, index + 500);
      const strand = (index + 3 * row) % STRANDS;
      const course = courses[strand];
      const across = girth * (0.5 * halfOf(strand) + 0.36 * scatter);
      const phase = 90 * strand - 0.55 * row;
      const shyness = hue === GOLD ? 0 : CALM_RADIUS + 30 * lag;
      const shade = strand % 4;
      fire({
        x: x - SPEED * (across * sin(angle) + 2 * lag * cos(angle)),
        y: y + SPEED * (across * cos(angle) - 2 * lag * sin(angle)),
        angle,
        speed: 0,
        style: "needle",
        scale: 0.5,
        color: hsl(hue + 16 * (1.5 - shade), 1, 0.6 - 0.09 * shade + 0.3 * scatter),
        script: () => fish(course, across, 0.36 * girth * cos(phase), 0.36 * girth * sin(phase), shyness),
      });
    }
    yield;
  }
}

function release(route, hue, twinHue, rows, abreast) {
  sound("chime");
  fork(() => school(route, false, hue, rows, abreast));
  fork(() => school(route, true, twinHue, rows, abreast));
}

/** Barracudas dart at the player, so that it cannot rest in the calm. */
function* hunt() {
  for (;;) {
    yield byRank(95, 55);
    sound("shot");
    fan(5, 44, {
      angle: aim(),
      offset: 80,
      speed: 2,
      accel: 0.05,
      maxSpeed: 6,
      trail: 22,
      style: "ball",
      color: "red",
    });
  }
}

export default function* () {
  fork(calm);
  // First a pair to learn on, and then the kind that does not give way.
  release(EYES, SKY, JADE, 240, 96);
  yield 260;
  release(WHEELS, GOLD, GOLD, 300, 160);
  yield 260;
  fork(hunt);
  for (const [route, hue, twinHue, abreast] of PROGRAMME) {
    release(route, hue, twinHue, 480, abreast);
    yield 370;
  }
}
