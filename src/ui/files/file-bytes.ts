const origins = new WeakMap<File, FileSystemFileEntry>();
const fileAt = (entry: FileSystemFileEntry): Promise<File> =>
  new Promise((resolve, reject) => entry.file(resolve, reject));

/** A file that `bytesOf` reads as it then is on the disk. */
export async function droppedFile(entry: FileSystemFileEntry): Promise<File> {
  const file = await fileAt(entry);
  origins.set(file, entry);
  return file;
}

/** A file that has changed since it was given to the page can be read again only if it was dropped. */
export async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const entry = origins.get(file);
    return new Uint8Array(await (entry ? await fileAt(entry) : file).arrayBuffer());
  } catch {
    throw new Error(`${file.name} has changed or moved since you opened it. Open or drop it again.`);
  }
}
