/** The one IndexedDB table under every store. Its keys are [store name, record key]. */
import { type IDBPDatabase, openDB } from "idb";

const DATABASE = "hailstorm";
export const TABLE = "records";
/** Some browsers never answer when storage is blocked. */
const OPEN_TIMEOUT_MS = 5000;

let opening: Promise<IDBPDatabase> | undefined;

async function open(): Promise<IDBPDatabase> {
  const forget = (): void => {
    opening = undefined;
  };
  const database = await Promise.race([
    openDB(DATABASE, 1, { upgrade: (created) => void created.createObjectStore(TABLE), terminated: forget }),
    new Promise<never>((_, reject) => setTimeout(reject, OPEN_TIMEOUT_MS, new Error("Storage did not answer."))),
  ]);
  // Another tab wants to upgrade or delete the database, and must not be kept waiting.
  database.addEventListener("versionchange", () => {
    database.close();
    forget();
  });
  return database;
}

export function openDatabase(): Promise<IDBPDatabase> {
  opening ??= open();
  return opening;
}
