import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { mediaKind, mediaProblem, mediaUrl, pictureSize } from "../../script/media.ts";
import { readerOf } from "../../script/sources.ts";
import { gatherFiles, isBulletML } from "../project/project.ts";
import type { Workspace } from "../project/workspace.ts";
import { defineIn, definitionOf } from "./definition.ts";

/** What a picture's or a sound's tab shows in place of the editor. */
export function MediaPreview({ workspace, path }: { workspace: Workspace; path: string }): VNode {
  const { entry, files } = workspace.project.value;
  const [text, kind = "picture"] = [files[path], mediaKind(path)];
  const [problem, size] = useMemo(() => [mediaProblem(kind, path, text), pictureSize(text)], [text]);
  const isUsed = Object.hasOwn(gatherFiles(entry, readerOf(files)).files, path);
  const definition = definitionOf(entry, path, size);

  function insert(): void {
    workspace.edit(entry, defineIn(files[entry], definition), "reloaded");
    workspace.show(entry);
  }

  if (problem) {
    return (
      <div class="lab-media">
        <p class="lab-failure" role="alert">
          {problem}
        </p>
      </div>
    );
  }
  return (
    <div class="lab-media">
      {kind === "picture" && <img src={mediaUrl(text)} alt={path} />}
      {/* biome-ignore lint/a11y/useMediaCaption: it is a sound effect, with no words. */}
      {kind === "sound" && text.startsWith("data:") && <audio controls src={text} />}
      {size && <p class="muted">{`${size.width} × ${size.height} px`}</p>}
      {!isUsed && isBulletML(entry) && <p>Only JavaScript and TypeScript patterns can use pictures and sounds.</p>}
      {!isUsed && !isBulletML(entry) && (
        <>
          <p>The pattern does not use this yet. Define it at the top:</p>
          <code>{definition.line}</code>
          <p>
            Then write <code>{definition.use}</code>.
          </p>
          <button type="button" class="button small" onClick={insert}>
            Add that line to {entry}
          </button>
        </>
      )}
    </div>
  );
}
