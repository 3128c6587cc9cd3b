import { signal } from "@preact/signals";
import { notify } from "../widgets/notify.ts";
import { askToPersist, openDatabase, STORAGE_NAME, TABLE } from "./database.ts";
import { type Format, type Reading, readRecord } from "./format.ts";

/**
 * Records of one format, by key. No method rejects: trouble is reported to the user once, and what could not be
 * written is kept in memory, and written once storage works again. Damaged and newer records read as missing, and a newer one is never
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
   * record. `change` may be called more than once.
   */
  update(key: string, change: (old: T | undefined) => T | undefined): Promise<boolean>;
  /** Removes records unread, whatever their version: for the parts of a record that has just been removed. */
  removeAll(prefix: string): Promise<void>;
}

type Change<T> = (old: T | undefined) => T | undefined;

interface Unsaved<T> {
  /** What the record reads as meanwhile. Undefined stands for a removal. */
  readonly value: T | undefined;
  /** To be made to what is on the disk, which may have been unreadable when they were first tried. */
  readonly changes: Change<T>[];
}

const RETRY_MS = 3000;
const reported = new Set<string>();

function reportOnce(text: string): void {
  if (!reported.has(text)) notify(text, "warning");
  reported.add(text);
}

function reportFailure(error: unknown): void {
  const name = error instanceof Error ? error.name : "";
  const unsaved = "You can play, but while this lasts nothing new outlives this tab.";
  if (name === "QuotaExceededError") reportOnce(`Storage is full. ${unsaved} Deleting runs in History makes room.`);
  else if (name === "VersionError") reportOnce(`Storage belongs to a newer version of Hailstorm. ${unsaved}`);
  else reportOnce(`Storage is blocked in this browser. ${unsaved}`);
}

export function defineStore<T>(format: Format<T>): Store<T> {
  const { name, title, version } = format;
  const unsaved = new Map<string, Unsaved<T>>();
  let retryTimer: number | undefined;
  const revision = signal(0);
  const otherTabs = typeof window === "undefined" ? undefined : new BroadcastChannel(`${STORAGE_NAME}/${name}`);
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
    if (unsaved.has(key)) return unsaved.get(key)?.value;
    try {
      return read(await (await openDatabase()).get(TABLE, [name, key])).value;
    } catch (error) {
      fail(error);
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
      fail(error);
    }
    for (const [key, { value }] of unsaved) if (key.startsWith(prefix)) found.set(key, value);
    return new Map([...found].filter((entry): entry is [string, T] => entry[1] !== undefined));
  }

  function announce(): void {
    revision.value++;
    otherTabs?.postMessage(null);
  }

  /** Makes the changes that are waiting, and then `fresh`. With `replaces`, the earlier ones no longer matter. */
  async function write(key: string, fresh: Change<T>[], replaces = false): Promise<boolean> {
    const apply = (changes: Change<T>[], to: T | undefined): T | undefined =>
      changes.reduce((old, change) => change(old), to);
    let stored: T | undefined;
    let changes = fresh;
    let written = false;
    try {
      const { store, done } = (await openDatabase()).transaction(TABLE, "readwrite");
      const attempt = async (): Promise<boolean> => {
        const reading = read(await store.get([name, key]));
        if (reading.state === "newer") return false;
        stored = reading.value;
        // Taken out, so that a write that overlaps this one cannot make them too.
        changes = [...(unsaved.get(key)?.changes.splice(0) ?? []), ...fresh];
        const data = apply(changes, stored);
        await (data === undefined ? store.delete([name, key]) : store.put({ version, data }, [name, key]));
        return true;
      };
      [written] = await Promise.all([attempt(), done]);
    } catch (error) {
      fail(error);
    }
    const before = unsaved.get(key);
    if (written) {
      if (before?.changes.length === 0) unsaved.delete(key);
      askToPersist();
    } else if (before || fresh.length > 0) {
      const waiting = replaces ? fresh : [...(before?.changes ?? []), ...changes];
      unsaved.set(key, { value: apply(fresh, before ? before.value : stored), changes: waiting });
    }
    if (written || fresh.length > 0) announce();
    return written;
  }

  function fail(error: unknown): void {
    reportFailure(error);
    if (retryTimer === undefined) retryTimer = globalThis.window?.setTimeout(retry, RETRY_MS);
  }

  async function retry(): Promise<void> {
    retryTimer = undefined;
    try {
      await openDatabase();
    } catch (error) {
      return fail(error);
    }
    for (const key of [...unsaved.keys()]) await write(key, []);
    // Whoever read nothing while the database was away reads again.
    revision.value++;
  }

  async function removeAll(prefix: string): Promise<void> {
    for (const key of unsaved.keys()) if (key.startsWith(prefix)) unsaved.delete(key);
    try {
      await (await openDatabase()).delete(TABLE, keysFrom(prefix));
    } catch (error) {
      fail(error);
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
    update: (key, change) => write(key, [change]),
    put: (key, value) => write(key, [() => value], true),
    remove: (key) => write(key, [() => undefined], true),
  };
}
