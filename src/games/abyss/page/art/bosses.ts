import { cos, sin } from "../../../../api/game.ts";
import {
  beside,
  body,
  bothSides,
  type Drawing,
  dot,
  downward,
  eye,
  flesh,
  halo,
  jitter,
  light,
  line,
  moved,
  oval,
  type Point,
  radial,
  rightward,
  shape,
  spine,
  tapering,
  through,
  times,
  trace,
} from "./svg.ts";

const medusa: Drawing = (beat) => {
  const wide = 78 + 4 * sin(beat);
  const top = -84 + 3 * sin(beat);
  const hemAt = (across: number): Point => [wide * (2 * across - 1), 6 + 12 * sin(180 * across)];
  const threads = times(17, (i, across) => {
    const heading = (t: number): number => 102 - 24 * across + 20 * sin(t * 380 - beat + i * 40);
    const points = spine(hemAt(0.03 + 0.94 * across), 70 + 30 * jitter(i), heading);
    return (
      line(through(points), i % 2 ? "#ff9ae090" : "#8ad8ff90", 1) +
      light(...points[13], 1.1, i % 2 ? "#ff9ae0" : "#8ad8ff")
    );
  });
  const frills = times(2, (i) => {
    const points = spine([9 + 21 * i, 4], 112 - 18 * i, (t) => 88 - 5 * i + 26 * sin(t * 400 - beat + 110 * i), 30);
    const ruffle = (t: number): number => (1 - t) * (9 + 3.5 * sin(t * 2600)) + 0.5;
    return (
      body(flesh(points, ruffle), downward("#ff8ae0b0", "#8a5aff70"), "#ffb8f0", 0.7) +
      line(through(points), "#ffe8fa90")
    );
  });
  const hem = times(12, (i) => {
    const [x, y] = hemAt(1 - (i + 1) / 12);
    return `Q${x + wide / 12} ${y + 13} ${x} ${y}`;
  });
  const bell = `M${-wide} 6C${-wide - 6} -46 -46 ${top} 0 ${top}C46 ${top} ${wide + 6} -46 ${wide} 6${hem}Z`;
  const ribs = times(11, (i) => {
    const [x, y] = hemAt((i + 1) / 12);
    return (
      line(`M0 ${top + 3}Q${x * 1.05} ${top + 14} ${x} ${y}`, "#ffc8f458", 1) +
      light(x, y - 1, 1.9 + 0.6 * sin(beat + 60 * i), "#8ae8ff")
    );
  });
  const crown = times(7, (i, across) => {
    const tall = 30 - 7 * Math.abs(i - 3) + 4;
    const spike = body(
      `M-6 4Q-2 ${-tall / 2} 0 ${-tall}Q2 ${-tall / 2} 6 4Z`,
      downward("#ffe8a0", "#ff8ac860"),
      "#ffe0a0",
      0.8,
    );
    return moved(
      `translate(0 ${top + 84}) rotate(${(across - 0.5) * 66}) translate(0 -81)`,
      spike + light(0, -tall, 1.7, "#ffe8a0"),
    );
  });
  const petals = times(8, (i) =>
    moved(`rotate(${45 * i + 22.5})`, shape("M8 0Q20 -12 33 0Q20 12 8 0Z", "#ffb8f040", "#ffd8f8c0", 0.9)),
  );
  return (
    halo(0, -18, 104, "#ff4ac8") +
    threads +
    oval(0, 8, wide - 4, 17, "#38104ac0") +
    bothSides(frills) +
    crown +
    body(bell, radial("#ff9ae0b0", "#a838b8c0", "#4a1a90e0"), "#ff9ae8", 1.6) +
    ribs +
    moved("translate(0 -30) scale(1.15 0.9)", petals) +
    eye(0, -30, 11, "#ffd87a", 0.26) +
    bothSides(times(3, (i) => light(48 + 5 * i, -42 + 14 * i, 1.5, "#ffb8f0"))) +
    line(`M-60 -38Q-48 ${top + 16} -20 ${top + 10}`, "#ffffff70", 2.6)
  );
};

function fin(beat: number, rays: number, reach: number, arc: number): string {
  const tips = trace(rays, (t, i) => {
    const angle = (t - 0.5) * arc + 5 * sin(beat + 40 * i);
    const length = reach * (0.75 + 0.25 * sin(180 * t));
    return [length * cos(angle), length * sin(angle)];
  });
  const web = times(
    rays - 1,
    (i) => `Q${(tips[i][0] + tips[i + 1][0]) * 0.38} ${(tips[i][1] + tips[i + 1][1]) * 0.38} ${tips[i + 1].join(" ")}`,
  );
  const bones = times(
    rays,
    (i) => line(`M0 0L${tips[i].join(" ")}`, "#6bf0d8b0", 1) + light(...tips[i], 1.2, "#6bf0d8"),
  );
  return shape(`M0 0L${tips[0].join(" ")}${web}Z`, rightward("#0c384890", "#28b8a870"), "#6bf0d890", 0.8) + bones;
}

const lanternKing: Drawing = (beat) => {
  const gape = 4 * sin(beat);
  const lures = times(5, (i, across) => {
    const side = 2 * across - 1;
    const x = side * 66 + 4 * sin(beat + 70 * i);
    const y = -88 + 20 * side * side + 2 * cos(beat + 70 * i);
    const stalk = line(`M${side * 22} -44Q${side * 26} ${y - 14} ${x} ${y}`, "#5ad8c0", 1.8);
    return (
      stalk +
      light(x, y, i === 2 ? 5 : 3.6, "#ffe88a") +
      oval(x, y, i === 2 ? 8 : 6, i === 2 ? 8 : 6, "none", "#ffe88a80")
    );
  });
  const fang = (x: number, y: number, length: number): string =>
    shape(
      `M${x - 3.4} ${y}Q${x - 2.4} ${y + length * 0.6} ${x * 0.9} ${y + length}Q${x + 2.6} ${y + length * 0.5} ${x + 3.4} ${y}Z`,
      rightward("#f0fff8", "#88b8b8"),
      "#0a1c28",
      0.5,
    );
  const upperTeeth = times(11, (i, across) => fang(98 * (across - 0.5), 6 + 8 * sin(180 * across), i % 2 ? 24 : 14));
  const lowerTeeth = times(10, (i, across) =>
    fang(90 * (across - 0.5), 44 + (29 + gape) * Math.sqrt(sin(10 + 160 * across)), i % 3 ? -17 : -29),
  );
  const horns = times(4, (i) =>
    moved(`rotate(${-72 + 17 * i})`, body("M52 -6L78 -2L56 7Z", "#14485a", "#4ad0c0", 0.8)),
  );
  const barbels = times(3, (i) => {
    const points = spine([8 + 15 * i, 84 - 5 * i], 17 + 3 * i, (t) => 80 + 30 * sin(t * 250 - beat + 80 * i));
    return line(through(points), "#5ad8c0") + light(...points[13], 1.2, "#8ab8ff");
  });
  const scales = times(18, (i) =>
    line(
      `M${6 + 9 * (i % 6) - 3 * Math.floor(i / 6)} ${-22 - 9 * Math.floor(i / 6) + (i % 6) * 1.6}q3.5 4 7 0`,
      "#6bf0d838",
      0.9,
    ),
  );
  const skin = "M0 -54C40 -54 68 -28 70 10C72 54 42 88 0 88C-42 88 -72 54 -70 10C-68 -28 -40 -54 0 -54Z";
  const mouth = `M-58 2Q0 22 58 2C60 48 34 ${76 + gape} 0 ${76 + gape}C-34 ${76 + gape} -60 48 -58 2Z`;
  return (
    halo(0, 4, 104, "#28d8c0") +
    bothSides(
      moved("translate(58 4) rotate(-10)", fin(beat, 7, 52, 100)) +
        moved("translate(48 56) rotate(38)", fin(beat + 90, 5, 42, 70)) +
        horns +
        barbels,
    ) +
    lures +
    body(skin, downward("#1f7880", "#0e3448", "#0a2038", "#14485a"), "#5ae8d0", 1.5) +
    bothSides(scales) +
    shape(mouth, radial("#c8285a", "#480c30", "#0a0410"), "#5ae8d0", 2) +
    times(3, (i) => oval(0, 42, 30 - 9 * i, 20 - 6 * i, "none", "#ff5a8a40")) +
    light(0, 42, 3.5, "#ff7a9a") +
    lowerTeeth +
    upperTeeth +
    line("M-59 2Q0 22 59 2", "#2aa8a0", 4) +
    bothSides(
      eye(33, -14, 10.5, "#ffe06a", 0.2) +
        shape("M14 -12L50 -32L48 -21Z", "#0a2434", "#5ae8d0") +
        times(6, (i) => light(64 - i * i * 0.9, 12 + 11 * i, 1.4, "#6bc8ff")),
    ) +
    times(4, (i) => light(0, -42 + 11 * i, 1.7, "#6bf0d8"))
  );
};

function krakenArm(index: number, beat: number): string {
  const start = [80, 48, 16, -16][index];
  const heading = (t: number): number => start + 16 * sin(t * 330 - beat + 85 * index) - 340 * t * t * t * t;
  const points = spine([9 + 8 * index, 30 - 9 * index], [128, 150, 154, 146][index], heading, 34);
  const underside = beside(points, (t) => -6.5 * (1 - t));
  const suckers = times(13, (i) => {
    const radius = 3.3 - 0.19 * i;
    return (
      halo(...underside[5 + 2 * i], radius * 2.6, "#4ae0ff") +
      oval(...underside[5 + 2 * i], radius, radius, "#14285a", "#8af0ff")
    );
  });
  const ridge = line(through(beside(points, (t) => 6 * (1 - t))), "#e0b8ff50", 1.6);
  return body(flesh(points, tapering(12.5)), radial("#8a3ad0", "#54209a", "#38146a"), "#b47aff", 1) + ridge + suckers;
}

const kraken: Drawing = (beat) => {
  const swell = 2 * sin(beat);
  const mantle = `M0 -126C${26 + swell} -112 ${54 + swell} -78 ${50 + swell} -44Q48 -26 40 -16Q54 2 42 22Q26 44 0 46`;
  const wing = body(
    `M8 -120Q50 -122 ${84 + 2 * swell} ${-84 + 2 * swell}Q66 -84 62 -70Q54 -66 46 -50Z`,
    rightward("#38146a", "#a84ae0c0"),
    "#c89aff",
  );
  const veins = times(3, (i) =>
    line(`M${24 + 8 * i} ${-106 + 14 * i}Q52 ${-108 + 14 * i} ${74 - 9 * i} ${-89 + 11 * i}`, "#8af0ff70"),
  );
  const runes = line("M0 -108L12 -92L0 -78L20 -62L0 -40M12 -92L27 -84L36 -62L28 -40M20 -62L36 -62", "#5ae0ff90", 1.3);
  const stars =
    light(12, -92, 1.6, "#5ae0ff") +
    light(20, -62, 2, "#5ae0ff") +
    light(36, -62, 1.4, "#5ae0ff") +
    light(28, -40, 1.4, "#5ae0ff");
  const freckles = times(14, (i) =>
    dot(6 + 34 * jitter(i), -76 + 56 * jitter(i + 40), 0.6 + jitter(i + 9), "#e0b8ff50"),
  );
  const barbels = times(3, (i) => {
    const points = spine([24 - 9.5 * i, 22], 30 + 11 * i, (t) => 72 + 7 * i + 40 * t * sin(t * 300 - beat + 70 * i));
    const tendril = shape(flesh(points, tapering(5)), downward("#5a24a000", "#8a3ad0", "#c86ae8", "#ff9ae0"));
    return tendril + light(...points[13], 1.3, "#ffb03a");
  });
  const brow = shape("M5 2Q22 -18 50 -22L44 -8Q26 -8 5 2Z", "#24104a", "#c89aff", 0.9);
  return (
    halo(0, -8, 124, "#8a3aff") +
    bothSides(times(4, (i) => krakenArm(3 - i, beat)) + wing + veins) +
    bothSides(body(mantle, rightward("#7a34c0", "#4a1c90", "#28105a"), "#c89aff", 1.4)) +
    bothSides(runes + stars + freckles + eye(26, 3, 12, "#ffb03a", 0.2) + brow) +
    eye(0, -60, 7.5, "#ff4a7a", 0.22) +
    bothSides(barbels)
  );
};

export const BOSSES = { medusa, lanternKing, kraken };
