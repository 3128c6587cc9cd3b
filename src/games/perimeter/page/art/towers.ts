/** Each family has a colour, a pad and an outline of its own, and each upgrade is visibly bigger. */
import type { Family } from "../../rules/data/towers.ts";
import {
  around,
  bar,
  disc,
  dome,
  GOLD,
  INK,
  mirrored,
  paint,
  path,
  placed,
  polygon,
  SILVER,
  STEEL,
  stroke,
} from "./svg.ts";

export const PADS: Readonly<Record<Family["id"], string>> = {
  bullet: disc(0, 0, 20, "#c98a12") + paint(disc(0, 0, 16, "#fff0bd"), around(8, disc(17.6, 0, 1.1, "#fff0bd"), 22.5)),
  missile:
    bar(-19, 19, 0, 38, "#a3243c", 5) + paint(bar(-15, 15, 0, 30, "#5d1730", 3), around(4, disc(20, 0, 1.8, GOLD), 45)),
  freeze: polygon(6, [23], "#1c74c9", 30) + paint(polygon(6, [18.5], "#164f9e", 30)),
  sniper: around(3, bar(0, 21, 0, 7, "#4c2a99", 3) + disc(19, 0, 5, "#9b5cff"), 90) + disc(0, 0, 13, "#35206e"),
  tank: bar(-20, 20, 0, 40, "#8f9bb3", 4) + stroke("M-14-7v-7h7M7-14h7v7M14 7v7h-7M-7 14h-7v-7", GOLD, 2.5),
  flame: around(8, bar(13, 22, 0, 12, "#6b5566", 3), 22.5) + disc(0, 0, 17, "#3a2438"),
  volley: disc(0, 0, 20, "#0d6f8a") + paint(disc(0, 0, 16, "#0a3550")),
};

const barrel = (y: number, length: number, width: number): string =>
  bar(0, length, y, width, STEEL) + bar(length - 5, length + 1, y, width + 2.5, SILVER);

function rocket(y: number, size: number, nose: string): string {
  const fins = mirrored(path("M-9-4L-17-10H-19L-16-3Z", "#a3243c"));
  const hull = bar(-17, 9, 0, 10, "#ff4d5e", 2) + path("M8-5Q18-4 23 0Q18 4 8 5Z", nose);
  return placed(`translate(0 ${y}) scale(${size})`, fins, hull, paint(bar(-14, 6, -2, 2, "#ffb3bb", 1)));
}

const crystal = (length: number, width: number, fill: string): string =>
  path(`M4 0L${0.62 * length} ${-width}L${length} 0L${0.62 * length} ${width}Z`, fill) +
  paint(path(`M8 0L${0.62 * length} ${1.3 - width}L${length - 2} 0Z`, "#ffffff"));

function rifle(tier: number): string {
  const length = 32 + 4 * tier;
  const coils = Array.from({ length: tier + 1 }, (_, i) =>
    bar(length - 10 - 6 * i, length - 6.5 - 6 * i, 0, 9.5, "#ff8be0"),
  );
  const wings =
    tier > 0 ? mirrored(path(`M6-5L${-6 - 5 * tier} ${-12 - 4 * tier}L-12-4Z`, tier > 1 ? GOLD : "#cdb0ff")) : "";
  const stock =
    path("M-17-4L-6-9L9-6L14 0L9 6L-6 9L-17 4Z", "#9b5cff") + paint(path("M-14-3L-6-7L8-4.5L11 0H-14Z", "#bd94ff"));
  return wings + bar(0, length, 0, 4.5, SILVER) + coils.join("") + stock + dome(-2, 4.5, "#17a9c9", "#7df3ff");
}

function tank(tier: number): string {
  const tread = bar(-19, 16, -14, 9, "#3b4270", 4) + stroke("M-13-17v6M-7-17v6M-1-17v6M5-17v6M11-17v6", SILVER, 1.3);
  const hull = bar(-17, 14, 0, 23, tier > 0 ? "#15874a" : "#22c06a", 4) + paint(bar(-14, 11, -6, 5, "#ffffff45", 2));
  const plough = path("M13-17L20-15L21-8L28 0L21 8L20 15L13 17L16 0Z", tier > 0 ? GOLD : SILVER);
  const rockets = tier > 0 ? mirrored(rocket(-13, 0.62, "#ffffff")) : "";
  return mirrored(tread) + hull + plough + rockets + dome(-3, 7.5, "#15874a", "#6be8a2");
}

const petal = (size: number, fill: string): string =>
  placed(`scale(${size})`, path("M5-7Q17-12 25-4Q20-3 19 2Q15 9 5 7Z", fill));

/** `tier` is 0 for the form that is built. */
export const TURRETS: Readonly<Record<Family["id"], (tier: number) => string>> = {
  bullet(tier) {
    const barrels = [barrel(0, 24, 8), mirrored(barrel(-5.5, 26, 6)), mirrored(barrel(-7.5, 26, 5)) + barrel(0, 31, 6)];
    const drums = tier > 1 ? mirrored(bar(-13, 5, -16, 10, "#ff8a1f", 4)) : "";
    const vents = tier > 0 ? bar(-20, -8, 0, 13, "#ff8a1f", 3) : "";
    return barrels[tier] + drums + vents + dome(0, 12.5 + tier, "#f59f0a", GOLD);
  },
  missile: (tier) =>
    [
      rocket(0, 1.15, "#ffffff"),
      bar(-12, 2, 0, 26, STEEL) + mirrored(rocket(-8, 1, "#ffffff")),
      bar(-12, 0, 0, 32, STEEL) + mirrored(rocket(-12.5, 0.8, GOLD)) + rocket(0, 1.2, GOLD),
    ][tier],
  freeze: (tier) =>
    (tier > 0 ? around(6, crystal(23, 5, "#4aa3ff"), 30) : "") +
    around(6, crystal(23 + 6 * tier, 5.5, "#a8ecff")) +
    polygon(6, [8 + 2 * tier], "#ffffff") +
    paint(polygon(6, [4.5 + tier], "#25bdf5")),
  sniper: rifle,
  tank,
  flame: () =>
    around(7, petal(1.12, "#ff4a1f")) + paint(around(7, petal(0.72, "#ffab1f"), 26), disc(0, 0, 8, "#fff2a8")),
  volley: () =>
    around(8, bar(8, 23, 0, 6.5, "#c9fbff", 3)) + dome(0, 13, "#14b4d1", "#5ff0ff") + paint(polygon(8, [7, 3.5], INK)),
};
