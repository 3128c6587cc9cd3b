/** What spells are made of. The white ones are tinted as they are drawn. */
import type { PropName } from "../../rules/draw/sprites.ts";
import { around, bar, disc, GOLD, paint, path, placed, polygon, stroke } from "./svg.ts";

const FLAME = "M0 29C-17 29-23 13-17 0Q-15 6-11 7C-14-8-7-21 3-30C2-18 9-14 12-6Q15-9 15-14C27 4 22 29 0 29Z";
const TEETH = "M-28-2L-22 17L-16-10L-10 6L-5-13L0 3L5-13L10 6L16-10L22 17L28-2Q0-34-28-2Z";

const card = (fill: string): string => bar(-20, 20, 0, 58, fill, 5);

export const PROP_DRAWINGS: Readonly<Record<PropName, string>> = {
  flame: paint(
    path(FLAME, "#f5411c"),
    placed("translate(0 8) scale(0.68)", path(FLAME, "#ffa01f")),
    placed("translate(0 17) scale(-0.36 0.36)", path(FLAME, "#fff3b0")),
  ),
  shard:
    `<g stroke="#1c6fb8">${path("M-9 26L-22 2L-19-9L-9-3L-1 26Z", "#7fd8ff")}${path("M3 26L13-2L22-6L23 6L11 26Z", "#7fd8ff")}` +
    `${path("M-8 27L-11-14L0-30L11-14L8 27Z", "#b8efff")}</g>${paint(path("M-6 25L-9-13L0-26V25Z", "#ffffff"))}`,
  snowflake: around(6, stroke("M0 0H28M12 0l7-7M12 0l7 7M21 0l4-4M21 0l4 4", "#ffffff", 3)),
  boulder:
    `<g stroke-width="4">${path("M-27 10L-22-15L-4-27L19-21L28 0L22 21L-2 27L-19 23Z", "#8a7662")}</g>` +
    paint(path("M-23 6L-19-13L-4-23L17-18L22-2L8 10Z", "#cdb89a"), path("M-15-9L-3-18L9-15L-4-8Z", "#eee0c6")),
  cloud:
    path("M-19 15A11 11 0 0 1-20-6A14 14 0 0 1 5-14A11 11 0 0 1 21-5A10 10 0 0 1 19 15Z", "#4b4f8c") +
    paint(disc(-7, -6, 9, "#7b81c4"), disc(10, -4, 6.5, "#7b81c4"), disc(-19, 3, 6, "#6a70b3")),
  jaw: path(TEETH, "#ffffff") + path("M-30 0Q-26-27 0-27Q26-27 30 0Q16-15 0-15Q-16-15-30 0Z", "#b3122f"),
  drop:
    path("M0-28C6-14 18-3 18 10A18 18 0 0 1-18 10C-18-3-6-14 0-28Z", "#e81f45") +
    stroke("M-10 8Q-10 16-3 19", "#ffb3c0", 4),
  heart: `<g stroke-width="3">${path("M0 26C-46-4-18-38 0-13C18-38 46-4 0 26Z", "#ffffff")}</g>`,
  coin:
    disc(0, 0, 29, "#e89a0c") +
    paint(disc(0, 0, 24, GOLD), polygon(5, [18, 8], "#e89a0c", -90)) +
    stroke("M-19-9Q-15-17-7-20", "#fff7cf", 3),
  cardBack:
    card("#ffffff") +
    paint(bar(-16, 16, 0, 50, "#14a56e", 3), polygon(2, [12, 19], "#8ff0c6"), polygon(2, [5, 8], "#14a56e")),
  cardFace: card("#ffffff"),
  dial:
    stroke("M0-30A30 30 0 1 1 0 30A30 30 0 1 1 0-30", "#ffffff", 1.6) +
    around(12, stroke("M25 0h3", "#ffffff", 1.4)) +
    around(4, stroke("M22 0h6", "#ffffff", 2.2)),
  muzzle: paint(polygon(7, [30, 13], "#ffb81f"), polygon(7, [19, 9], "#fffbe0")),
};
