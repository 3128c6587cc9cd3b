import { useEffect, useRef, useState } from "preact/hooks";
import { notify } from "../widgets/notify.ts";
import { messageOf } from "../widgets/problem.tsx";
import { currentRoute, navigate } from "../widgets/router.ts";
import { droppedFile } from "./file-bytes.ts";

/** Files by their paths within whatever was dropped, with forward slashes. */
export type DroppedFiles = ReadonlyMap<string, File>;

const MOST_FILES = 2000;

let handedOver: { readonly files: DroppedFiles; readonly visit: number } | undefined;

/** Goes to another scene, as if the files had been dropped there. */
export function dropAt(address: string, files: DroppedFiles): void {
  navigate(address);
  handedOver = { files, visit: currentRoute.peek().visit };
}

async function collect(entry: FileSystemEntry, files: Map<string, File>): Promise<void> {
  if (files.size > MOST_FILES) throw new Error(`That is over ${MOST_FILES} files. Drop a smaller folder.`);
  if (entry.isFile) {
    const file = await droppedFile(entry as FileSystemFileEntry);
    files.set(entry.fullPath.replace(/^\//, ""), file);
  } else if (!entry.name.startsWith(".") && entry.name !== "node_modules") {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // A folder is listed in batches, until an empty one.
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) return;
      for (const child of batch) await collect(child, files);
    }
  }
}

async function readDrop(transfer: DataTransfer): Promise<DroppedFiles> {
  // The items are only readable until the first await.
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return new Map([...transfer.files].map((file) => [file.name, file]));
  const files = new Map<string, File>();
  for (const entry of entries) await collect(entry, files);
  return files;
}

/**
 * Calls `onDrop` with the files or folders dropped anywhere on the page; what it throws is shown as a notice.
 * Returns whether files are being dragged over the page now.
 */
export function useDroppedFiles(onDrop: (files: DroppedFiles) => void | Promise<void>): boolean {
  const [dragging, setDragging] = useState(false);
  const handler = useRef(onDrop);
  handler.current = onDrop;
  useEffect(() => {
    function deliver(reading: Promise<DroppedFiles>): void {
      reading.then((files) => handler.current(files)).catch((error: unknown) => notify(messageOf(error), "warning"));
    }
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") deliver(readDrop(event.dataTransfer));
    }
    if (handedOver?.visit === currentRoute.peek().visit) deliver(Promise.resolve(handedOver.files));
    handedOver = undefined;
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return dragging;
}
