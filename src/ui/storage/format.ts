import * as v from "valibot";

/** How one kind of record is stored: as `{ version, data }`. */
export interface Format<T> {
  /** Part of every key, so it never changes. */
  readonly name: string;
  /** For messages, in the plural: "settings", "lab drafts". */
  readonly title: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
  /** Rewrites data of an older version for `schema`. */
  readonly upgrade?: (data: unknown, version: number) => unknown;
}

export type Reading<T> =
  | { readonly state: "read"; readonly value: T }
  | { readonly state: "missing" | "damaged" | "newer"; readonly value?: undefined };

const Versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.optional(v.unknown()) });

export function readRecord<T>(format: Format<T>, record: unknown): Reading<T> {
  if (record === undefined) return { state: "missing" };
  if (!v.is(Versioned, record)) return { state: "damaged" };
  if (record.version > format.version) return { state: "newer" };
  try {
    const data = record.version < format.version ? format.upgrade?.(record.data, record.version) : record.data;
    return { state: "read", value: v.parse(format.schema, data) };
  } catch {
    return { state: "damaged" };
  }
}
