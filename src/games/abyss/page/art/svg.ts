/** A small kit for drawing in SVG. The origin is the picture's centre; angles are degrees, 0 right and 90 down. */
import { cos, sin } from "../../../../api/game.ts";

export type Point = readonly [x: number, y: number];
/** Draws one pose. `beat` runs from 0 to 360 over an animation. */
export type Drawing = (beat: number) => string;

const short = (value: number): number => Math.round(value * 100) / 100;

/** Draws `count` things, telling each its index and how far along it is, from 0 to 1. */
export function times(count: number, draw: (index: number, along: number) => string): string {
  return Array.from({ length: count }, (_, i) => draw(i, count > 1 ? i / (count - 1) : 0.5)).join("");
}

export function trace(count: number, at: (along: number, index: number) => Point): Point[] {
  return Array.from({ length: count }, (_, i) => at(i / (count - 1), i));
}

/** A fixed number in [0, 1) for each number. */
export const jitter = (n: number): number => Math.abs(sin(n * 7411.3 + 17) * 4375.85) % 1;

// A gradient's id spells out its colours, so that `picture` can define just those in use.
const gradient = (kind: string, colors: string[]): string => `url(#${kind}${colors.join("").replaceAll("#", "-")})`;
/** Colours are #rrggbb or #rrggbbaa, evenly spaced. */
export const radial = (...colors: string[]): string => gradient("radial", colors);
export const downward = (...colors: string[]): string => gradient("downward", colors);
export const rightward = (...colors: string[]): string => gradient("rightward", colors);

function defineGradient(id: string): string {
  const [kind, ...colors] = id.split("-");
  const stops = times(colors.length, (i, along) => `<stop offset="${short(along)}" stop-color="#${colors[i]}"/>`);
  if (kind === "radial") return `<radialGradient id="${id}">${stops}</radialGradient>`;
  return `<linearGradient id="${id}"${kind === "downward" ? ' x2="0" y2="1"' : ""}>${stops}</linearGradient>`;
}

export function picture(width: number, height: number, body: string): string {
  const ids = new Set(Array.from(body.matchAll(/url\(#((?:radial|downward|rightward)[^)]+)\)/g), ([, id]) => id));
  const box = `${-width / 2} ${-height / 2} ${width} ${height}`;
  const defs = Array.from(ids, defineGradient).join("");
  const style = 'fill="none" stroke-linecap="round" stroke-linejoin="round"';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" ${style}><defs>${defs}</defs>${body}</svg>`;
}

/** Path data for a smooth curve through the points. */
export function through(points: readonly Point[]): string {
  const at = (i: number): Point => points[Math.max(0, Math.min(points.length - 1, i))];
  const bends = times(points.length - 1, (i) => {
    const [before, from, to, after] = [at(i - 1), at(i), at(i + 1), at(i + 2)];
    const leaving = [0, 1].map((axis) => from[axis] + (to[axis] - before[axis]) / 6);
    const arriving = [0, 1].map((axis) => to[axis] - (after[axis] - from[axis]) / 6);
    return `C${[...leaving, ...arriving, ...to].map(short).join(" ")}`;
  });
  return `M${points[0].map(short).join(" ")}${bends}`;
}

export const line = (path: string, color: string, width = 1): string =>
  `<path d="${path}" stroke="${color}" stroke-width="${short(width)}"/>`;

export const shape = (path: string, fill: string, rim = "none", width = 1): string =>
  `<path d="${path}" fill="${fill}" stroke="${rim}" stroke-width="${width}"/>`;

/** A shape with a luminous edge. `rim` is #rrggbb. */
export const body = (path: string, fill: string, rim: string, width = 1): string =>
  line(path, `${rim}14`, width * 6) + line(path, `${rim}2a`, width * 3.2) + shape(path, fill, rim, width);

export function oval(x: number, y: number, radiusX: number, radiusY: number, fill: string, rim = "none"): string {
  const [cx, cy, rx, ry] = [x, y, radiusX, radiusY].map(short);
  return `<ellipse cx="${cx}" cy="${cy}" rx="${rx}" ry="${ry}" fill="${fill}" stroke="${rim}"/>`;
}

export const dot = (x: number, y: number, radius: number, fill: string): string => oval(x, y, radius, radius, fill);

/** `color` is #rrggbb, here and below. */
export const halo = (x: number, y: number, radius: number, color: string): string =>
  dot(x, y, radius, radial(`${color}a0`, `${color}38`, `${color}10`, `${color}00`));

export const light = (x: number, y: number, radius: number, color: string): string =>
  halo(x, y, radius * 4, color) + dot(x, y, radius, radial("#ffffff", color));

export function eye(x: number, y: number, radius: number, color: string, slit = 0.5): string {
  const iris = oval(x, y, radius, radius, radial("#ffffff", color, `${color}b0`), "#0a0612");
  const pupil = oval(x, y, radius * slit, radius * 0.72, "#0a0612");
  return halo(x, y, radius * 2.6, color) + iris + pupil + dot(x - radius / 3, y - radius / 3, radius / 5, "#ffffff");
}

export const moved = (transform: string, content: string): string => `<g transform="${transform}">${content}</g>`;
export const bothSides = (content: string): string => content + moved("scale(-1 1)", content);
export const aboveAndBelow = (content: string): string => content + moved("scale(1 -1)", content);

/** The points down the middle of a limb that heads along `heading(along)` at each point. */
export function spine([x, y]: Point, length: number, heading: (along: number) => number, joints = 14): Point[] {
  const points: Point[] = [[x, y]];
  for (let i = 1; i < joints; i++) {
    const angle = heading(i / (joints - 1));
    const step = length / (joints - 1);
    points.push([points[i - 1][0] + step * cos(angle), points[i - 1][1] + step * sin(angle)]);
  }
  return points;
}

/** The points beside a spine, at a distance of `reach(along)`. */
export function beside(points: readonly Point[], reach: (along: number) => number): Point[] {
  return trace(points.length, (along, i) => {
    const [x0, y0] = points[Math.max(0, i - 1)];
    const [x1, y1] = points[Math.min(points.length - 1, i + 1)];
    const scale = reach(along) / Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
    return [points[i][0] - (y1 - y0) * scale, points[i][1] + (x1 - x0) * scale];
  });
}

/** Path data for the outline of a limb, with a half-width of `girth(along)`. */
export function flesh(points: readonly Point[], girth: (along: number) => number): string {
  const back = through(beside(points, (along) => -girth(along)).reverse());
  return `${through(beside(points, girth))}L${back.slice(1)}Z`;
}

export const tapering =
  (halfWidth: number) =>
  (along: number): number =>
    0.25 + halfWidth * (1 - along);
