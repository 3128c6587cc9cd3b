import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { createSprites, drawSea, layOut, ON_THE_CPU } from "./sea.ts";

/** The picture is soft, so it can be stretched over a large screen. */
const MOST_PIXELS = 2_400_000;
const FRAME_MS = 30;
/** After each picture the page rests for this many times as long as it took, so a slow machine stays responsive. */
const REST = 3;

function animate(canvas: HTMLCanvasElement, paint: CanvasRenderingContext2D): () => void {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let draw: ((seconds: number) => void) | undefined;
  let request = 0;
  let timer: number | undefined;

  function fit(): (seconds: number) => void {
    const [width, height] = [Math.max(1, canvas.clientWidth), Math.max(1, canvas.clientHeight)];
    const scale = Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (width * height)));
    canvas.width = Math.ceil(width * scale);
    canvas.height = Math.ceil(height * scale);
    const layout = layOut(canvas.width, canvas.height);
    const sprites = createSprites(layout);
    return (seconds) => drawSea(paint, sprites, layout, seconds);
  }

  function frame(now: number): void {
    const startedAt = performance.now();
    draw ??= fit();
    draw(calm.matches ? 0 : now / 1000);
    if (calm.matches) return;
    // The timer fires once the browser has painted, which is most of the cost without a GPU.
    timer = window.setTimeout(() => {
      const tookMs = performance.now() - startedAt;
      timer = window.setTimeout(next, Math.max(FRAME_MS - tookMs - 8, Math.min(REST * tookMs, 500)));
    });
  }

  function stop(): void {
    cancelAnimationFrame(request);
    clearTimeout(timer);
  }

  function next(): void {
    stop();
    request = requestAnimationFrame(frame);
  }

  const resizing = new ResizeObserver(() => {
    draw = undefined;
    next();
  });
  resizing.observe(canvas);
  return () => {
    resizing.disconnect();
    stop();
  };
}

export function Backdrop(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const paint = canvas.current?.getContext("2d", { ...ON_THE_CPU, alpha: false });
    if (paint) return animate(paint.canvas, paint);
  }, []);
  return <canvas ref={canvas} class="menu-sea" />;
}
