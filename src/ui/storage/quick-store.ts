import { STORAGE_NAME } from "./database.ts";
import { type Format, readRecord } from "./format.ts";

export interface QuickStore<T> {
  all(): [string, T][];
  put(key: string, value: T): void;
  remove(key: string): void;
}

/**
 * A few JSON records in localStorage, which unlike the database can be written while a page closes. Where it is blocked
 * or full they are lost in silence, since by then there is nobody to tell.
 */
export function defineQuickStore<T>(format: Format<T>): QuickStore<T> {
  const prefix = `${STORAGE_NAME}/${format.name}/`;

  function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(localStorage);
    } catch {
      return undefined;
    }
  }

  return {
    all: () =>
      (attempt(Object.keys) ?? [])
        .filter((key) => key.startsWith(prefix))
        .flatMap((key): [string, T][] => {
          const reading = readRecord(
            format,
            attempt((storage) => JSON.parse(storage[key])),
          );
          return reading.state === "read" ? [[key.slice(prefix.length), reading.value]] : [];
        }),
    put: (key, data) =>
      attempt((storage) => storage.setItem(prefix + key, JSON.stringify({ version: format.version, data }))),
    remove: (key) => attempt((storage) => storage.removeItem(prefix + key)),
  };
}
