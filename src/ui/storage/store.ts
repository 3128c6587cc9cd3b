import { signal } from "@preact/signals";
import { notify } from "../widgets/notify.ts";
import { openDatabase, TABLE } from "./database.ts";
import { type Format, type Reading, readRecord } from "./format.ts";

/**
 * Records of one format, by key. No method rejects: trouble is reported to the user once, and what could not be
 * written is kept in memory until the tab closes. Damaged and newer records read as missing, and a newer one is never
 * overwritten or removed.
 */
export interface Store<T> {
  readonly format: Format<T>;
  /** A signal's value that changes whenever this tab or another writes to the store. */
  readonly revision: number;
  get(key: string): Promise<T | undefined>;
  /** Those whose keys start with `prefix`. */
  all(prefix?: string): Promise<Map<string, T>>;
  /** These three resolve to whether the change reached the disk. */
  put(key: string, value: T): Promise<boolean>;
  remove(key: string): Promise<boolean>;
  /**
   * Reads and writes in one transaction, so that no other tab's change is lost. Returning undefined removes the
   * record. `change` may be called twice.
   */
  update(key: string, change: (old: T | undefined) => T | undefined): Promise<boolean>;
  /** Removes records unread, whatever their version: for the parts of a record that has just been removed. */
  removeAll(prefix: string): Promise<void>;
}

const reported = new Set<string>();

function reportOnce(text: string): void {
  if (!reported.has(text)) notify(text, "warning");
  reported.add(text);
}

function reportFailure(error: unknown): void {
  const name = error instanceof Error ? error.name : "";
  const unsaved = "You can play, but nothing new will be kept once this tab closes.";
  if (name === "QuotaExceededError") reportOnce(`Storage is full. ${unsaved} Deleting runs in History makes room.`);
  else if (name === "VersionError") reportOnce(`Storage belongs to a newer version of Hailstorm. ${unsaved}`);
  else reportOnce(`Storage is blocked in this browser. ${unsaved}`);
}

export function defineStore<T>(format: Format<T>): Store<T> {
  const { name, title, version } = format;
  /** Changes that did not reach the disk. Undefined stands for a removal. */
  const unsaved = new Map<string, T | undefined>();
  const revision = signal(0);
  const otherTabs = typeof window === "undefined" ? undefined : new BroadcastChannel(`hailstorm/${name}`);
  otherTabs?.addEventListener("message", () => revision.value++);

  const keysFrom = (prefix: string): IDBKeyRange => IDBKeyRange.bound([name, prefix], [name, `${prefix}\uffff`]);

  function read(record: unknown): Reading<T> {
    const reading = readRecord(format, record);
    if (reading.state === "damaged") reportOnce(`A damaged record among your ${title} was skipped. The rest are safe.`);
    if (reading.state === "newer") {
      reportOnce(`Some of your ${title} come from a newer version of Hailstorm. They are left untouched.`);
    }
    return reading;
  }

  async function get(key: string): Promise<T | undefined> {
    if (unsaved.has(key)) return unsaved.get(key);
    try {
      return read(await (await openDatabase()).get(TABLE, [name, key])).value;
    } catch (error) {
      reportFailure(error);
      return undefined;
    }
  }

  async function all(prefix = ""): Promise<Map<string, T>> {
    const found = new Map<string, T | undefined>();
    try {
      const { store } = (await openDatabase()).transaction(TABLE);
      const range = keysFrom(prefix);
      const [keys, records] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      for (const [index, key] of keys.entries()) found.set(String((key as unknown[])[1]), read(records[index]).value);
    } catch (error) {
      reportFailure(error);
    }
    for (const [key, value] of unsaved) if (key.startsWith(prefix)) found.set(key, value);
    return new Map([...found].filter((entry): entry is [string, T] => entry[1] !== undefined));
  }

  async function update(key: string, change: (old: T | undefined) => T | undefined): Promise<boolean> {
    let stored: T | undefined;
    const changed = (): T | undefined => change(unsaved.has(key) ? unsaved.get(key) : stored);
    let written = false;
    try {
      const { store, done } = (await openDatabase()).transaction(TABLE, "readwrite");
      const write = async (): Promise<boolean> => {
        const reading = read(await store.get([name, key]));
        if (reading.state === "newer") return false;
        stored = reading.value;
        const data = changed();
        await (data === undefined ? store.delete([name, key]) : store.put({ version, data }, [name, key]));
        return true;
      };
      [written] = await Promise.all([write(), done]);
    } catch (error) {
      reportFailure(error);
    }
    if (written) unsaved.delete(key);
    else unsaved.set(key, changed());
    revision.value++;
    otherTabs?.postMessage(null);
    return written;
  }

  async function removeAll(prefix: string): Promise<void> {
    for (const key of unsaved.keys()) if (key.startsWith(prefix)) unsaved.delete(key);
    try {
      await (await openDatabase()).delete(TABLE, keysFrom(prefix));
    } catch (error) {
      reportFailure(error);
    }
  }

  return {
    removeAll,
    format,
    get revision() {
      return revision.value;
    },
    get,
    all,
    update,
    put: (key, value) => update(key, () => value),
    remove: (key) => update(key, () => undefined),
  };
}
