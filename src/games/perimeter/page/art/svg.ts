/** Flat shapes with an inked edge. The origin is the picture's middle, and whatever aims points right. */

export const INK = "#1d2347";
export const STEEL = "#59649b";
export const SILVER = "#d5dcf5";
export const GOLD = "#ffd43b";

export const path = (data: string, fill: string): string => `<path d="${data}" fill="${fill}"/>`;
export const disc = (x: number, y: number, r: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;

/** From `left` to `right`, centred on `y`. */
export const bar = (left: number, right: number, y: number, height: number, fill: string, round = 1.5): string =>
  `<rect x="${left}" y="${y - height / 2}" width="${right - left}" height="${height}" rx="${round}" fill="${fill}"/>`;

export const stroke = (data: string, color: string, width: number): string =>
  `<path d="${data}" stroke="${color}" stroke-width="${width}"/>`;

/** Without the ink: highlights and shading. */
export const paint = (...parts: string[]): string => `<g stroke="none">${parts.join("")}</g>`;

export const placed = (transform: string, ...parts: string[]): string =>
  `<g transform="${transform}">${parts.join("")}</g>`;

export const around = (count: number, part: string, from = 0): string =>
  Array.from({ length: count }, (_, i) => placed(`rotate(${from + (360 * i) / count})`, part)).join("");

/** The part, and its reflection across the line of aim. */
export const mirrored = (part: string): string => part + placed("scale(1 -1)", part);

/** With two radii it is a star. */
export function polygon(corners: number, radii: readonly number[], fill: string, from = 0): string {
  const count = corners * radii.length;
  const points = Array.from({ length: count }, (_, i) => {
    const angle = ((from + (360 * i) / count) * Math.PI) / 180;
    const radius = radii[i % radii.length];
    return `${(radius * Math.cos(angle)).toFixed(2)} ${(radius * Math.sin(angle)).toFixed(2)}`;
  });
  return path(`M${points.join("L")}Z`, fill);
}

/** A shiny half ball. */
export const dome = (x: number, r: number, dark: string, light: string): string =>
  disc(x, 0, r, dark) +
  paint(disc(x - 0.1 * r, -0.12 * r, 0.74 * r, light), disc(x - 0.34 * r, -0.38 * r, 0.2 * r, "#ffffffd0"));

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly svg: string;
}

export function picture(size: number, body: string): Picture {
  const look = `fill="none" stroke="${INK}" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"`;
  const box = `${-size / 2} ${-size / 2} ${size} ${size}`;
  return {
    width: size,
    height: size,
    svg: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" ${look}>${body}</svg>`,
  };
}
