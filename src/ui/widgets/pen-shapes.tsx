/** Runs a game's own drawing code with SVG in place of the renderer, for icons and thumbnails. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { frameBytes, Header, QUAD_FLOATS, Quad, Shape, viewFrame } from "../../engine/frame.ts";
import { Pen } from "../../engine/pen.ts";

const LIMITS = { sprites: 0, quads: 2048, globals: 0, hud: 0 };
const scratch = viewFrame(new ArrayBuffer(frameBytes(LIMITS)), 0, LIMITS);

export const cssColor = (color: number): string => `#${color.toString(16).padStart(6, "0")}`;

type Images = readonly { readonly svg: string }[];

function shapeOf(quad: Float32Array, images: Images): VNode | null {
  const outline = quad[Quad.detail];
  const color = cssColor(quad[Quad.color]);
  const long = quad[Quad.halfLength] - outline / 2;
  const wide = quad[Quad.halfWidth] - outline / 2;
  const look = {
    transform: `translate(${quad[Quad.x]} ${quad[Quad.y]}) rotate(${quad[Quad.angle]})`,
    opacity: quad[Quad.alpha],
    ...(outline > 0 ? { fill: "none", stroke: color, "stroke-width": outline } : { fill: color }),
  };
  if (quad[Quad.shape] >= Shape.image) {
    const image = images.at(quad[Quad.shape] - Shape.image);
    if (!image || quad[Quad.color] !== 0xffffff) return null;
    const href = `data:image/svg+xml,${encodeURIComponent(image.svg)}`;
    return <image {...look} href={href} x={-long} y={-wide} width={2 * long} height={2 * wide} />;
  }
  const corners = quad[Quad.shape] - Shape.polygon;
  if (corners > 0) {
    const angles = Array.from({ length: corners }, (_, i) => ((2 * Math.PI) / corners) * i);
    return <polygon {...look} points={angles.map((at) => [long * Math.cos(at), long * Math.sin(at)]).join(" ")} />;
  }
  const rounding = quad[Quad.shape] === Shape.rectangle ? 0 : wide;
  return <rect {...look} x={-long} y={-wide} width={2 * long} height={2 * wide} rx={rounding} />;
}

/** Draws again only when `subject` changes. Tinted images are left out. */
export function useShapes(subject: unknown, draw: (pen: Pen) => void, images: Images = []): VNode {
  return useMemo(() => {
    const pen = new Pen();
    pen.begin(scratch);
    draw(pen);
    const quads = Array.from({ length: scratch.header[Header.quads] }, (_, i) =>
      scratch.quads.subarray(i * QUAD_FLOATS),
    );
    return <g>{quads.map((quad) => shapeOf(quad, images))}</g>;
  }, [subject]);
}
