import { version } from "../../../package.json";
import { createRenderer } from "../../../src/render/create-renderer.ts";
import type { RendererKind } from "../../../src/render/renderer.ts";
import type { Contender, Task } from "./contender.ts";

export async function openHailstorm({ canvas, limits }: Task, kind: RendererKind): Promise<Contender> {
  let notice = "";
  const renderer = await createRenderer({ canvas, limits, kind, onNotice: (message) => (notice = message) });
  if (renderer.kind !== kind) {
    renderer.dispose();
    throw new Error(notice);
  }
  const view = { revision: 0 };
  return {
    version,
    draw(frame) {
      view.revision++;
      renderer.draw(frame, 1, view);
    },
    finish: () => renderer.finish(),
  };
}
