import * as v from "valibot";
import { STORAGE_NAME } from "./database.ts";

export interface TabMemory<T> {
  get(): T | undefined;
  set(value: T | undefined): void;
}

/**
 * One JSON value that outlives a reload of this tab, and that no other tab sees. Where storage is blocked or full, it
 * lasts until the reload.
 */
export function tabMemory<T>(name: string, schema: v.GenericSchema<unknown, T>): TabMemory<T> {
  const key = `${STORAGE_NAME}/${name}`;
  let latest: { readonly value: T | undefined } | undefined;

  function read(): T | undefined {
    try {
      return v.parse(schema, JSON.parse(sessionStorage.getItem(key) ?? ""));
    } catch {
      return undefined;
    }
  }

  return {
    get() {
      latest ??= { value: read() };
      return latest.value;
    },
    set(value) {
      latest = { value };
      try {
        // First, so that a value with no room does not leave an older one to come back.
        sessionStorage.removeItem(key);
        if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
      } catch {
        // It is still in `latest`.
      }
    },
  };
}
