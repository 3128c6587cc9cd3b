import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { notify } from "../../ui/widgets/notify.ts";
import { messageOf } from "../../ui/widgets/problem.tsx";

/** Imports the files one by one, with progress. A faulty one is reported, and does not stop the others. */
export function ImportDialog({ files, onDone }: { files: readonly File[]; onDone: () => void }): VNode {
  const [at, setAt] = useState({ name: "", done: 0 });

  async function importAll(signal: AbortSignal): Promise<void> {
    for (const file of files) {
      const { name } = file;
      setAt({ name, done: 0 });
      try {
        const { importReplay } = await import("./import-replay.ts");
        const result = await importReplay(file, (done) => setAt({ name, done }), signal);
        if (result === "verified") notify(`Imported ${name}.`);
        else if (result === "already there") notify(`${name} is already in History.`);
        else notify(`Imported ${name} as unverified: it may not play out as it was recorded.`, "warning");
      } catch (error) {
        if (signal.aborted) return;
        notify(`${name}: ${messageOf(error)}`, "warning");
      }
    }
    onDone();
  }

  useEffect(() => {
    const importing = new AbortController();
    importAll(importing.signal);
    return () => importing.abort();
  }, [files]);

  return (
    <Dialog title="Checking the replay" eyebrow={at.name} onClose={onDone}>
      <progress value={at.done} aria-label="Checked so far" />
      <button type="button" class="button" onClick={onDone}>
        Cancel
      </button>
    </Dialog>
  );
}
