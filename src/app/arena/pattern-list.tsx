import type { VNode } from "preact";
import type { DroppedFiles } from "../shell/dropped-files.ts";
import { notify } from "../shell/notify.ts";
import { messageOf } from "../shell/problem.tsx";
import { type PatternChoice, SHIPPED_PATTERNS } from "./pattern-files.ts";

interface PatternListProps {
  /** The visitor's own patterns, which come first. */
  readonly own: readonly PatternChoice[];
  readonly chosen: PatternChoice;
  readonly onChoose: (pattern: PatternChoice) => void;
  readonly onOpen: (files: DroppedFiles) => Promise<void>;
}

export function PatternList({ own, chosen, onChoose, onOpen }: PatternListProps): VNode {
  function openPicked(input: HTMLInputElement): void {
    const files = new Map([...(input.files ?? [])].map((file) => [file.name, file]));
    // So that the same file can be opened again after an edit.
    input.value = "";
    if (files.size > 0) onOpen(files).catch((error: unknown) => notify(messageOf(error), "warning"));
  }
  const buttons = (patterns: readonly PatternChoice[]): VNode[] =>
    patterns.map((pattern) => (
      <button key={pattern.entry} type="button" aria-pressed={pattern === chosen} onClick={() => onChoose(pattern)}>
        {pattern.title}
      </button>
    ));

  return (
    <nav class="arena-patterns" aria-label="Patterns">
      <header>
        <a class="button quiet small" href="#/" aria-label="Main menu">
          ‹ Menu
        </a>
        <h1>Arena</h1>
      </header>
      <div class="arena-list">
        {own.length > 0 && <h2 class="eyebrow">Your files</h2>}
        {buttons(own)}
        <h2 class="eyebrow">Patterns</h2>
        {buttons(SHIPPED_PATTERNS)}
      </div>
      <label class="arena-open">
        <input
          class="visually-hidden"
          type="file"
          accept=".xml,.js,.mjs"
          multiple
          onChange={(event) => openPicked(event.currentTarget)}
        />
        <strong>Open a file…</strong>
        <small>or drop BulletML or a .js pattern anywhere</small>
      </label>
    </nav>
  );
}
