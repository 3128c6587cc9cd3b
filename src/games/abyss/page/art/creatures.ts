/** The ordinary enemies. Those that turn as they swim are seen from above, facing right. */
import { cos, sin } from "../../../../api/game.ts";
import {
  aboveAndBelow,
  beside,
  body,
  bothSides,
  type Drawing,
  dot,
  downward,
  eye,
  flesh,
  halo,
  light,
  line,
  moved,
  oval,
  radial,
  rightward,
  shape,
  spine,
  tapering,
  through,
  times,
  trace,
} from "./svg.ts";

const krill: Drawing = (beat) => {
  const legs = times(5, (i) =>
    line(`M${6 - 3.4 * i} 2l${-2 + 2.4 * sin(beat + 70 * i)} ${6 - i * 0.5}`, "#ffb59ab0", 0.9),
  );
  const feelers = line(`M11 1Q17 3 ${17 + sin(beat)} 10`, "#ffd2b8", 0.7);
  const tail = shape("M-10 0L-17 5Q-19 1 -17 0Z", "#ff8a6ac0");
  const plates = times(4, (i) =>
    line(`M${2 - 3.2 * i} ${-4 + 0.6 * i}q-1.5 ${4 - 0.6 * i} 0 ${8 - 1.2 * i}`, "#ffd8c090", 0.7),
  );
  return (
    halo(0, 0, 14, "#ff7a5a") +
    aboveAndBelow(legs + feelers + tail) +
    body(
      "M14 0Q9 -5.5 2 -4.4Q-6 -3.6 -12 0Q-6 3.6 2 4.4Q9 5.5 14 0Z",
      rightward("#8a2838", "#f0705a"),
      "#ffb59a",
      0.8,
    ) +
    plates +
    aboveAndBelow(light(9.5, 3, 1.3, "#7fe8ff"))
  );
};

const lanternfish: Drawing = (beat) => {
  const tail = moved(
    `translate(-12 0) rotate(${18 * sin(beat)})`,
    body("M2 0L-11 -7.5Q-7 0 -11 7.5Z", "#2a86c890", "#58c8ff", 0.7),
  );
  const fin = shape(`M9 5Q5 ${13 + sin(beat)} -5 ${13 + 1.5 * sin(beat)}Q0 9 0 5Z`, "#3fa8e870", "#58c8ffb0", 0.6);
  const lamps = times(5, (i) => light(9 - 4.4 * i, 4.4 - 0.65 * i, 0.95, "#58e8ff"));
  return (
    tail +
    aboveAndBelow(fin) +
    body("M22 0Q19 -7.5 8 -7Q-5 -6 -14 0Q-5 6 8 7Q19 7.5 22 0Z", downward("#2468b0", "#0c2050", "#2468b0"), "#58c8ff") +
    line("M12 0H-10", "#9fe8ff70", 0.8) +
    aboveAndBelow(lamps + eye(15.5, 3.6, 2.4, "#c8f8ff", 0.6))
  );
};

const jelly: Drawing = (beat) => {
  const wide = 18 + 2 * sin(beat);
  const top = -23 + 1.6 * sin(beat);
  const threads = times(7, (i, across) => {
    const points = spine(
      [(across - 0.5) * 1.7 * wide, 2],
      22 + 5 * (i % 2),
      (t) => 90 + 24 * sin(t * 330 - beat + i * 50),
    );
    return line(through(points), "#ffa8e6a0", 0.8);
  });
  const arm = spine([3, 0], 27, (t) => 88 + 32 * sin(t * 400 - beat));
  const hem = times(6, () => `q${-wide / 6} 4.5 ${-wide / 3} 0`);
  const bell = `M${-wide} 2C${-wide - 2} ${top + 8} -9 ${top} 0 ${top}C9 ${top} ${wide + 2} ${top + 8} ${wide} 2${hem}Z`;
  return (
    halo(0, -7, 24, "#ff5ac8") +
    threads +
    bothSides(shape(flesh(arm, tapering(2.4)), "#e878ffb0")) +
    body(bell, radial("#ffb8ee90", "#c048b890", "#8a2aa8d0"), "#ff9ae0") +
    times(4, (i) => oval(5 * cos(45 + 90 * i), -9 + 4 * sin(45 + 90 * i), 3, 2.4, "#ffd8f440", "#ffe0f8c0")) +
    line(`M-12 -12Q-9 ${top + 4} -2 ${top + 3}`, "#ffffff90", 1.3) +
    times(5, (_, across) => light((across - 0.5) * 1.35 * wide, 1, 0.9, "#ffc8f0"))
  );
};

const RAINBOW = ["#ff6a8a", "#ffc85a", "#8aff8a", "#5ae8ff", "#a88aff"];

const comb: Drawing = (beat) => {
  const rows = times(5, (_, across) => {
    const points = trace(10, (t) => [(across - 0.5) * 27 * sin(18 + 140 * t), -21 + 38 * t]);
    const lamps = times(10, (i) => oval(...points[i], 1.6, 0.95, RAINBOW[(i + 20 - Math.round(beat / 72)) % 5]));
    return line(through(points), "#b8ffe850", 0.8) + lamps;
  });
  const thread = line(through(spine([7, 15], 14, (t) => 60 + 40 * sin(t * 300 - beat))), "#8affd8b0", 0.9);
  return (
    halo(0, -2, 22, "#4affc8") +
    bothSides(thread) +
    body(
      "M0 -24C13 -24 18 -6 16.5 6Q14 22 6 20Q0 15 -6 20Q-14 22 -16.5 6C-18 -6 -13 -24 0 -24Z",
      radial("#0c384870", "#14687090", "#38c8a8b0"),
      "#8affd8",
    ) +
    rows +
    light(0, -2, 2.6, "#b8fff0")
  );
};

const squid: Drawing = (beat) => {
  const arms = times(4, (i) => {
    const points = spine(
      [-6, 0.8 + 1.2 * i],
      27 - 2.5 * i,
      (t) => 178 - i * (5 + 4 * sin(beat)) + 16 * t * sin(t * 300 - beat),
    );
    return shape(flesh(points, tapering(1.5)), "#e85a78", "#ffa8b890", 0.4);
  });
  const fin = body(`M33 0Q24 ${7 + sin(beat)} 19 ${13 + 1.5 * sin(beat)}Q16 8 12 4Z`, "#c8386890", "#ff8aa0", 0.7);
  return (
    halo(6, 0, 18, "#ff4a6a") +
    aboveAndBelow(arms + fin) +
    oval(-4, 0, 6, 6, "#a02850", "#ff8aa0") +
    body("M33 0Q16 -8.5 1 -6.500Q-1 0 1 6.500Q16 8.5 33 0Z", downward("#e84a70", "#701840", "#e84a70"), "#ff9aa8") +
    times(5, (i) => light(6 + 4.5 * i, 0, 1.2 - 0.12 * i, "#ffd88a")) +
    aboveAndBelow(eye(-4, 5, 2.7, "#8af0ff", 0.6))
  );
};

const eel: Drawing = (beat) => {
  const back = trace(16, (t) => [36 - 84 * t, 9 * t * sin(t * 480 - beat) + 2 * t]);
  const girth = (t: number): number => 0.4 + 5.5 * (1 - t * t);
  const stripe = beside(back, () => 0);
  return (
    shape(
      flesh(back, (t) => girth(t) + 4 * sin(180 * t)),
      "#5ae87838",
      "#9dff7a60",
      0.6,
    ) +
    body(flesh(back, girth), rightward("#0c3828", "#1c7848"), "#8af06a", 0.9) +
    times(12, (i) => light(...stripe[i + 2], 1.25 - i * 0.05, i % 2 ? "#c8ff6a" : "#6affd8")) +
    aboveAndBelow(shape("M33 5Q27 14 20 13Q26 9 26 5Z", "#5ae87880", "#9dff7a", 0.6)) +
    body("M49 -2Q43 -8.5 35 -7.500Q29 0 35 7.500Q43 8.5 49 2L44 0Z", radial("#38a858", "#14502c"), "#9dff7a", 0.9) +
    aboveAndBelow(eye(40.5, 4.2, 2.1, "#ffe86a", 0.4))
  );
};

const urchin: Drawing = (beat) => {
  const spines = times(24, (i) => {
    const tip = (i % 2 ? 19 : 24) + 1.5 * sin(beat + 45 * i);
    const point = i % 2 ? "" : light(tip, 0, 0.75, "#8ae0ff");
    return moved(`rotate(${15 * i})`, shape(`M9 -1.900L${tip} 0L9 1.900Z`, rightward("#5a2aa8", "#d8b8ff")) + point);
  });
  const studs = times(10, (i) => dot(8.5 * cos(36 * i), 8.5 * sin(36 * i), 1, "#e0c8ff"));
  const shell = oval(0, 0, 12.5, 12.5, radial("#7a38d8", "#38186a", "#24104a"), "#b98aff");
  return halo(0, 0, 27, "#9a5aff") + spines + shell + studs + eye(0, 0, 4.6 + 0.5 * sin(beat), "#ff9a4a", 0.3);
};

const angler: Drawing = (beat) => {
  const gape = 2 * sin(beat);
  const fin = body(
    `M20 2Q31 ${-8 + gape} 35 ${-3 + gape}Q32 5 34 ${11 + gape}Q27 14 20 12Z`,
    "#b8783860",
    "#e8a858",
    0.7,
  );
  const teeth = times(7, (i, across) => {
    const x = (across - 0.5) * 28;
    const sag = 4 * sin(180 * across);
    const upper = shape(`M${x - 1.6} ${7 + sag / 2}l1.6 ${6 + 2 * (i % 2)}l1.6 ${-6 - 2 * (i % 2)}Z`, "#fff0d0");
    return upper + (i < 6 ? shape(`M${x + 0.8} ${18 + 2 * sag + gape}l1.5 -8l1.5 8Z`, "#e8d0a8") : "");
  });
  const lureX = 6 * sin(beat);
  return (
    bothSides(
      fin + times(3, (i) => shape(`M${6 + 6 * i} ${-13 + 3 * i}l${5 + i} -7l1 10Z`, "#8a5428", "#e8a858", 0.6)),
    ) +
    body(
      "M0 -16C17 -16 25 -3 24 9C23 24 12 32 0 32C-12 32 -23 24 -24 9C-25 -3 -17 -16 0 -16Z",
      downward("#7a5030", "#301c20", "#482820"),
      "#e8a858",
    ) +
    shape(
      `M-19 6Q0 11 19 6Q16 ${27 + gape} 0 ${27 + gape}Q-16 ${27 + gape} -19 6Z`,
      radial("#801828", "#100408"),
      "#e8a85890",
    ) +
    teeth +
    bothSides(eye(11, -3, 3.8, "#b8f8e8", 0.25) + line("M5 -5L16 -9", "#1c1018", 2.2)) +
    line(`M0 -14Q-8 -24 ${lureX} -26`, "#ffd36b", 1.2) +
    light(lureX, -26, 3, "#ffe07a")
  );
};

const isopod: Drawing = (beat) => {
  const legs = times(6, (i) => line(`M15 ${-16 + 6 * i}l8 ${-1 + 2 * sin(beat + 90 * i)}l3.5 5`, "#9fb8ffc0", 1.3));
  const feeler = line(`M4 24Q11 35 ${21 + sin(beat)} 30`, "#c8d8ff", 1);
  const plates = times(7, (i, along) => {
    const y = 13 - 5.6 * i;
    const wide = 12 + 7 * sin(35 + 125 * along);
    const plate = `M${-wide} ${y - 6}Q0 ${y - 3} ${wide} ${y - 6}L${wide - 2} ${y + 2}Q0 ${y + 7} ${2 - wide} ${y + 2}Z`;
    return (
      shape(plate, rightward("#242c60", "#6878c0", "#242c60"), "#9fb8ff", 0.8) +
      bothSides(light(wide - 4, y - 1, 0.75, "#6ae8ff"))
    );
  });
  return (
    halo(0, 0, 30, "#5a78ff") +
    bothSides(legs + feeler) +
    body("M-10 -23L-12 -31L-5 -29L0 -33L5 -29L12 -31L10 -23Z", "#38448a", "#9fb8ff", 0.8) +
    body("M-13 14Q-12 27 0 28Q12 27 13 14Z", radial("#6878c0", "#242c60"), "#9fb8ff", 0.8) +
    plates +
    bothSides(halo(7, 22, 7, "#ffb85a") + shape("M3.5 24.500L11 18.500L9 24Z", "#ffe0a0"))
  );
};

const seaAngel: Drawing = (beat) => {
  const wing = body("M0 0C6 -11 16 -11 20 -5C16 3 8 7 0 5Z", rightward("#ffe0c020", "#b8e0ff90"), "#c8e8ff", 0.7);
  const veins = times(3, (i) => line(`M1 2Q9 ${-5 + 3 * i} ${17 - 2 * i} ${-6 + 3.5 * i}`, "#e8f4ff70", 0.5));
  return (
    halo(0, -2, 24, "#ff9a5a") +
    bothSides(moved(`translate(3.5 -7) rotate(${24 * sin(beat)})`, wing + veins)) +
    body(
      `M-5 -10C-10 2 -5 14 ${2.5 * sin(beat)} 25C5 14 10 2 5 -10Z`,
      downward("#ffd8c070", "#90b8e850"),
      "#ffd8c0",
      0.8,
    ) +
    body("M-5 -12Q-7 -18 -4.5 -23L-2 -19H2L4.5 -23Q7 -18 5 -12Q0 -8 -5 -12Z", "#ffb37a90", "#ffd8c0", 0.8) +
    oval(0, 1, 3.4, 6.5, radial("#ffe8a0", "#ff6a38")) +
    light(0, -14, 1.6, "#ff8a4a") +
    light(1.5 * sin(beat), 17, 1, "#ff8a4a")
  );
};

export const CREATURES = { krill, lanternfish, jelly, comb, squid, eel, urchin, angler, isopod, seaAngel };
