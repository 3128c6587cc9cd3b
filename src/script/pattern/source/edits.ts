interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Rewritten source, which knows where each of its characters came from. */
export interface Rewritten {
  readonly text: string;
  originalOffset(offset: number): number;
}

/** The position of the last of these ascending numbers that is at most `value`, or 0. */
export function lastAtMost(ascending: readonly number[], value: number): number {
  let low = 0;
  for (let high = ascending.length; high - low > 1; ) {
    const middle = (low + high) >> 1;
    if (ascending[middle] <= value) low = middle;
    else high = middle;
  }
  return low;
}

/** Changes to a text. Insertions at one place keep their order, and an edit inside a replaced range is dropped. */
export class Edits {
  private readonly edits: Edit[] = [];

  constructor(readonly source: string) {}

  replace(start: number, end: number, text: string): void {
    this.edits.push({ start, end, text });
  }

  insert(at: number, text: string): void {
    this.replace(at, at, text);
  }

  apply(): Rewritten {
    const pieces: string[] = [];
    const starts: number[] = [];
    const origins: { readonly from: number; readonly copied: boolean }[] = [];
    let length = 0;
    const add = (text: string, from: number, copied: boolean): void => {
      if (text === "") return;
      pieces.push(text);
      starts.push(length);
      origins.push({ from, copied });
      length += text.length;
    };
    const removes = (edit: Edit): number => Number(edit.end > edit.start);
    let done = 0;
    for (const { start, end, text } of this.edits.toSorted((a, b) => a.start - b.start || removes(a) - removes(b))) {
      if (start < done) continue;
      add(this.source.slice(done, start), done, true);
      add(text, start, false);
      done = end;
    }
    add(this.source.slice(done), done, true);
    return {
      text: pieces.join(""),
      originalOffset(offset) {
        const piece = lastAtMost(starts, offset);
        const { from, copied } = origins[piece] ?? { from: 0 };
        return copied ? from + offset - starts[piece] : from;
      },
    };
  }
}
