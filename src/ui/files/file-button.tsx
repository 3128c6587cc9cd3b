import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { isTouchScreen } from "../../session/input/touch.ts";

interface FileButtonProps {
  readonly class: string;
  readonly accept?: string;
  /** Asks for a folder, and gives every file in it. */
  readonly folder?: boolean;
  readonly onFiles: (files: File[]) => void;
  readonly children: ComponentChildren;
}

/** A button that opens the system's file chooser. */
export function FileButton({ class: className, accept, folder, onFiles, children }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);

  function choose(): void {
    if (!input.current) return;
    // Emptied first, so that choosing the same file again is a change too.
    Object.assign(input.current, { value: "", webkitdirectory: folder }).click();
  }

  return (
    <>
      <button type="button" class={className} onClick={choose}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        // iOS greys out every file whose extension it does not know.
        accept={isTouchScreen() ? undefined : accept}
        multiple
        hidden
        onChange={({ currentTarget: { files } }) => files?.length && onFiles([...files])}
      />
    </>
  );
}
