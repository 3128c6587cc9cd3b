import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { DroppedFiles } from "../../ui/files/dropped-files.ts";
import { FileButton } from "../../ui/files/file-button.tsx";
import { type PatternChoice, SHIPPED_PATTERNS } from "../../ui/files/pattern-files.ts";
import { notify } from "../../ui/widgets/notify.ts";
import { messageOf } from "../../ui/widgets/problem.tsx";

interface PatternListProps {
  /** The visitor's own patterns, which come first. */
  readonly own: readonly PatternChoice[];
  readonly chosen: PatternChoice;
  readonly onChoose: (pattern: PatternChoice) => void;
  readonly onOpen: (files: DroppedFiles) => Promise<void>;
}

export function PatternList({ own, chosen, onChoose, onOpen }: PatternListProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [chosen]);
  const open = (files: File[]): void =>
    void onOpen(new Map(files.map((file) => [file.name, file]))).catch((error) => notify(messageOf(error), "warning"));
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
      <div ref={list} class="arena-list">
        {own.length > 0 && <h2 class="eyebrow">Your files</h2>}
        {buttons(own)}
        <h2 class="eyebrow">Patterns</h2>
        {buttons(SHIPPED_PATTERNS)}
      </div>
      <FileButton class="arena-open" accept=".xml,.js,.mjs,.ts,.mts,.json,image/*,audio/*" onFiles={open}>
        <strong>Open a file…</strong>
        <small>or drop BulletML or a .js or .ts pattern anywhere</small>
      </FileButton>
    </nav>
  );
}
