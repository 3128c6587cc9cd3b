/** The player's ships, which face up, and what they collect. */
import { sin } from "../../../../api/game.ts";
import {
  body,
  bothSides,
  type Drawing,
  downward,
  halo,
  light,
  line,
  moved,
  oval,
  radial,
  rightward,
  shape,
  times,
} from "./svg.ts";

const cockpit = (y: number, color: string): string =>
  oval(0, y, 3, 5.5, radial("#ffffff", color, "#14386a"), "#0a1830");

const manta: Drawing = (beat) => {
  const tip = `${23 - sin(beat)} ${5 + 2.5 * sin(beat)}`;
  const wing = body(`M0 -13Q12 -12 ${tip}Q12 3 7 11L0 13`, rightward("#e8f8ff", "#58b0e8", "#2458b8"), "#8af0ff", 0.9);
  const horn = shape("M2.5 -12L4 -20Q8 -16 7 -10Z", "#e8f8ff", "#8af0ff", 0.7);
  return (
    line(`M0 10Q${2 * sin(beat)} 17 0 23`, "#8af0ff", 1.3) +
    bothSides(horn + wing + line("M7 -6Q13 -4 17 1", "#14386a", 1.5) + light(6, 9, 1.2, "#6be8ff")) +
    shape("M0 -15Q8 -4 3.5 12H-3.500Q-8 -4 0 -15Z", downward("#ffffff", "#88b8e0"), "#2458b8", 0.7) +
    cockpit(-2, "#38c8ff")
  );
};

const marlin: Drawing = (beat) => {
  const fin = body(`M3 -7Q12 -2 ${19 + sin(beat)} 13Q10 6 4 7Z`, rightward("#fff4d8", "#f0983a"), "#ffd98a", 0.9);
  const tail = body("M0 -3Q6 0 10 8Q4 5 0 5Q-4 5 -10 8Q-6 0 0 -3Z", "#e8883a", "#ffd98a", 0.8);
  return (
    moved(`translate(0 16) rotate(${10 * sin(beat)})`, tail) +
    bothSides(fin + light(12, 4, 1.1, "#ffd98a")) +
    body(
      "M0 -26L1.6 -15Q7.5 -6 5.5 5Q4 13 0 18Q-4 13 -5.5 5Q-7.5 -6 -1.6 -15Z",
      rightward("#c8a878", "#ffffff", "#c8a878"),
      "#ffe8b8",
      0.8,
    ) +
    bothSides(line("M1.5 7L3.5 5M1 11L2.6 9", "#b85820")) +
    cockpit(-2, "#ffa838")
  );
};

// Drops are square or carry a sign, and have no dark rim, so that none is taken for a bullet.
function token(half: number, fill: string, rim: string, sign: string): string {
  const tile = `M${-half} ${-half}H${half}V${half}H${-half}Z`;
  return body(tile, fill, rim, 1) + sign;
}

const point: Drawing = () => token(4.6, "#1c48b8c0", "#6ba8ff", shape("M0 -3L2.4 0L0 3L-2.4 0Z", "#b8d8ff"));

const power: Drawing = () =>
  token(5.8, "#a83818d0", "#ff9a6a", line("M-2.2 3.600V-3.400H0.800a2.1 2.1 0 0 1 0 4.200H-2.2", "#ffe8d0", 1.6));

const health: Drawing = () =>
  halo(0, 0, 13, "#ff86b8") +
  token(8, "#a81858d0", "#ff9ac8", shape("M0 5.200C-9 -1 -3.5 -7.5 0 -2.500C3.5 -7.5 9 -1 0 5.200Z", "#ffe0ee"));

const bomb: Drawing = () =>
  halo(0, 0, 13, "#7affa8") +
  token(
    8,
    "#0c7848d0",
    "#8affb8",
    times(4, (i) => moved(`rotate(${45 * i})`, shape("M-6.5 0L0 -1.500L6.5 0L0 1.500Z", "#e0ffe8"))),
  );

export const SHIPS_AND_DROPS = { manta, marlin, point, power, health, bomb };
