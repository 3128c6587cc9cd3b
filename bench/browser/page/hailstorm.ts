import { version } from "../../../package.json";
import { createRenderer } from "../../../src/render/create-renderer.ts";
import type { RendererKind } from "../../../src/render/renderer.ts";
import type { Contender, Task } from "./contender.ts";
import { DOT_PX } from "./frames.ts";

/** With `styles`, each of so many own styles has the peers' sprite as its picture. */
export async function openHailstorm(
  { canvas, limits, sprite }: Task,
  kind: RendererKind,
  styles = 0,
): Promise<Contender> {
  const source = { url: sprite.toDataURL() };
  const ownStyles = Array.from({ length: styles }, (_, index) => ({
    name: String(index),
    radius: 2,
    size: DOT_PX,
    source,
  }));
  const art = { images: [], ownStyles };
  let notice = "";
  const renderer = await createRenderer({ canvas, limits, kind, art, onNotice: (message) => (notice = message) });
  if (renderer.kind !== kind) {
    renderer.dispose();
    throw new Error(notice);
  }
  const view = { revision: 0, run: 1 };
  return {
    version,
    draw(frame) {
      view.revision++;
      renderer.draw(frame, 1, view);
    },
    finish: () => renderer.finish(),
  };
}
