import type { VNode } from "preact";

/** Drawn on a 24 × 24 grid. Symbols from fonts differ too much between systems. */
const PATHS = {
  play: "M7 4l13 8-13 8z",
  pause: "M6 4h4v16H6zm8 0h4v16h-4z",
  stepBack: "M5 5h3v14H5zm14 0v14L9 12z",
  stepForward: "M16 5h3v14h-3zM5 5v14l10-7z",
  rewind: "M12 5v14l-10-7zm10 0v14l-10-7z",
  life: "M12 21C-4 10 6-2 12 7c6-9 16 3 0 14z",
  bomb: "M12 0l3.2 8.8L24 12l-8.8 3.2L12 24l-3.2-8.8L0 12l8.8-3.2z",
  star: "M12 1l3.3 7.2 7.7.9-5.7 5.3 1.5 7.7-6.8-3.9-6.8 3.9 1.5-7.7L1 9.1l7.7-.9z",
} as const;

export function Icon({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
