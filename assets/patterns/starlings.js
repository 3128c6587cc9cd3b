// A flock. Each bird keeps near its neighbours, flies their way and gives them room, and the whole cloud drifts after you.
import { atan2, bullets, cos, fire, hsl, player, random, rank, sin, tick } from "hailstorm/pattern";

const SIGHT = 32;
const ROOM = 24;
const MOST_NEIGHBOURS = 5;
/** Each bird thinks once in so many ticks. */
const PAUSE = 5;

class Vector {
  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }

  add(x, y, weight) {
    this.x += x * weight;
    this.y += y * weight;
  }
}

class Bird {
  constructor(angle) {
    this.body = fire({
      angle,
      speed: 1.8 + rank,
      style: "shard",
      scale: 1.3,
      life: 900,
      edge: "keep",
      script: () => this.fly(),
    });
  }

  /** Where it would like to go. */
  wish() {
    const { x, y } = this.body;
    const wish = new Vector();
    wish.add(240 + 170 * sin(tick * 0.7) - x, 250 + 170 * sin(tick * 1.1) - y, 0.007);
    wish.add(player.x - x, player.y - y, 0.002);
    let seen = 0;
    for (const other of bullets({ near: this.body, within: SIGHT })) {
      const away = new Vector(x - other.x, y - other.y);
      const distance = Math.hypot(away.x, away.y) || 1;
      wish.add(cos(other.angle), sin(other.angle), 0.5);
      wish.add(away.x, away.y, distance < ROOM ? 2.2 / distance : -0.008);
      if (++seen === MOST_NEIGHBOURS) break;
    }
    return wish;
  }

  *fly() {
    for (const { body } = this; ; yield PAUSE) {
      const { x, y } = this.wish();
      const turn = atan2(y, x) - body.angle;
      body.turn = Math.max(-4, Math.min(4, atan2(sin(turn), cos(turn)) / PAUSE));
      body.color = hsl(250 + 70 * cos(body.angle), 0.9, 0.65);
    }
  }
}

export default function* () {
  for (;;) {
    for (let i = 0; i < 120; i++) {
      new Bird(random(0, 360));
      yield;
    }
    yield 780;
  }
}
