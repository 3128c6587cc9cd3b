/** The one IndexedDB table under every store. Its keys are [store name, record key]. */
import { type IDBPDatabase, openDB } from "idb";

/** The database's name, and the start of every key in localStorage and sessionStorage. A built game has its own. */
export const STORAGE_NAME = globalThis.document?.documentElement.dataset.storage ?? "hailstorm";
export const TABLE = "records";
/** Some browsers never answer when storage is blocked. */
const OPEN_TIMEOUT_MS = 5000;
/** Until then a failed open is not tried again, so that a silent database holds up one call and not each. */
const FAILURE_KEPT_MS = 1000;

let opening: Promise<IDBPDatabase> | undefined;

function forget(): void {
  opening = undefined;
}

async function open(): Promise<IDBPDatabase> {
  const database = await Promise.race([
    openDB(STORAGE_NAME, 1, { upgrade: (created) => void created.createObjectStore(TABLE), terminated: forget }),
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
  if (opening) return opening;
  opening = open();
  opening.catch(() => setTimeout(forget, FAILURE_KEPT_MS));
  return opening;
}

let askedToPersist = false;

/** Asks the browser, once, not to clear the site's data when the disk runs low or the site goes unvisited. */
export function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}
