import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isMediaFile } from "../../script/media.ts";
import type { Lab } from "../lab.ts";
import { LabIcon } from "../lab-icon.tsx";
import type { Problem } from "../remarks.ts";
import { CodeEditor } from "./code-editor.ts";
import { Console } from "./console.tsx";
import { addFile, FileTabs } from "./file-tabs.tsx";
import { MediaPreview } from "./media-preview.tsx";

function Banners({ lab: { workspace } }: { lab: Lab }): VNode {
  const [banner, diskProblem] = [workspace.banner.value, workspace.diskProblem.value];
  const dismiss = (): void => {
    workspace.banner.value = undefined;
  };
  const left = workspace.base.value ? undefined : workspace.disk.value?.entry;
  return (
    <>
      {left && !diskProblem && (
        <div class="lab-banner" role="status">
          <p>This is not the file on disk, so saving {left} changes nothing here.</p>
          <button type="button" class="button small" onClick={() => workspace.openDisk()}>
            Back to {left}
          </button>
        </div>
      )}
      {diskProblem && (
        <div class="lab-banner" role="alert">
          <p>{diskProblem}</p>
        </div>
      )}
      {banner && (
        <div class="lab-banner" role="alert">
          <p>{banner.text}</p>
          {banner.action && (
            <button
              type="button"
              class="button small"
              onClick={() => {
                dismiss();
                banner.action?.run();
              }}
            >
              {banner.action.label}
            </button>
          )}
          <button type="button" class="lab-tool" aria-label="Dismiss" onClick={dismiss}>
            <LabIcon name="close" />
          </button>
        </div>
      )}
    </>
  );
}

function RemarkRow({ lab, remark: { severity, place, message } }: { lab: Lab; remark: Problem }): VNode {
  const missing = message.startsWith("There is no file") ? lab.workspace.missingImports.value : [];
  return (
    <div class={`lab-remark ${severity}`} role={severity === "error" ? "alert" : "status"}>
      <p>
        {place && (
          <button type="button" class="lab-link" onClick={() => lab.reveal(place)}>
            {place.file}:{place.line}:{place.column}:
          </button>
        )}{" "}
        {message}
      </p>
      {missing.slice(0, 1).map((path) => (
        <button key={path} type="button" class="button small" onClick={() => addFile(lab.workspace, path)}>
          Add {path}
        </button>
      ))}
    </div>
  );
}

function Remarks({ lab }: { lab: Lab }): VNode {
  return (
    <div class="lab-remarks">
      {lab.remarks.problems.value.map((remark) => (
        <RemarkRow key={JSON.stringify([remark.place, remark.message])} lab={lab} remark={remark} />
      ))}
    </div>
  );
}

export function EditorPane({ lab }: { lab: Lab }): VNode {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const editor = parent.current && new CodeEditor(parent.current, lab);
    return () => editor?.dispose();
  }, [lab]);
  const path = lab.workspace.path.value;
  const showsMedia = isMediaFile(path);
  return (
    <section class="lab-editor" aria-label="Editor">
      <FileTabs lab={lab} />
      <Banners lab={lab} />
      <div ref={parent} class="lab-code" hidden={showsMedia} />
      {showsMedia && <MediaPreview key={path} workspace={lab.workspace} path={path} />}
      <Remarks lab={lab} />
      <Console lab={lab} />
      <p class="lab-legend">
        <span class="fired">bullets fired</span>
        <span class="steps">script steps</span>
        {lab.runner.state.value.interpreted.length > 0 && <span class="interpreted">interpreted</span>}
        <span class="hint">
          <kbd>Alt</kbd> + drag a number to tune it
        </span>
      </p>
    </section>
  );
}
