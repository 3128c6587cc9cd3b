import type { VNode } from "preact";
import { FileButton } from "./file-button.tsx";
import { openChosenFiles } from "./open-files.ts";

/** A browser reads a chosen file only as it was when it was chosen, so a mended one must be chosen again. */
export function OpenAgain(): VNode {
  return (
    <>
      <FileButton class="button" onFiles={openChosenFiles}>
        Open files…
      </FileButton>
      <FileButton class="button" folder onFiles={openChosenFiles}>
        Open a folder…
      </FileButton>
    </>
  );
}
