import type { VNode } from "preact";

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  gallery: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  open: "M3 19V5h6l2 3h10v11z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  share: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 005 5l3-3M16 13l3-3a3.5 3.5 0 00-5-5l-3 3",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.01",
  video: "M3 6h12v12H3zM15 10l6-3v10l-6-3",
  restart: "M4 4v6h6M4.6 10A8 8 0 114.5 14.5",
  dice: "M6 3h12l3 3v12l-3 3H6l-3-3V6zM7.5 7.5h1v1h-1zM11.5 11.5h1v1h-1zM15.5 15.5h1v1h-1z",
  arena: "M12 3l7 17-7-4-7 4z",
  editor: "M3 5h18v14H3zM10 5v14M5.5 9h2M5.5 12h2",
  tools: "M3 5h18v14H3zM15 5v14",
  graph: "M3 5h18v14H3zM3 14h18",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  shrink: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  help: "M8.5 9a3.5 3.5 0 115 3.2c-1 .5-1.5 1.1-1.5 2.3M12 19h.01",
} as const;

export type LabIconName = keyof typeof PATHS;

export function LabIcon({ name }: { name: LabIconName }): VNode {
  return (
    <svg class="icon lab-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
