import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isInPackage } from "../../script/pattern/source/imports.ts";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import type { Lab } from "../lab.ts";
import { LabIcon } from "../lab-icon.tsx";
import { readShipped } from "../project/examples.ts";
import { isBulletML, refuseName } from "../project/project.ts";
import type { Workspace } from "../project/workspace.ts";

/** A file that has the path of one of the shipped libraries starts as a copy of it. */
export function addFile(workspace: Workspace, path: string): void {
  workspace.putFiles({ [path]: readShipped(path) ?? "" });
  workspace.show(path);
}

interface NameDialogProps {
  readonly workspace: Workspace;
  /** The file to rename. Without it, a file is added. */
  readonly path?: string;
  readonly onClose: () => void;
}

function NameDialog({ workspace, path, onClose }: NameDialogProps): VNode {
  const [name, setName] = useState(path ?? workspace.missingImports.peek().at(0) ?? "helpers.js");
  const refusal = refuseName(workspace.project.value, name.trim(), path);
  function submit(event: Event): void {
    event.preventDefault();
    if (path === undefined) addFile(workspace, name.trim());
    else workspace.rename(path, name.trim());
    onClose();
  }
  return (
    <Dialog title={path === undefined ? "Add a file" : "Rename"} onClose={onClose}>
      <form class="button-column" onSubmit={submit}>
        <input
          type="text"
          aria-label="File name"
          spellcheck={false}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <p class="muted" role="status">
          {refusal ??
            (path === undefined ? `Import from it as "./${name.trim()}".` : "Imports that name it stay as they are.")}
        </p>
        <div class="button-row">
          <button type="submit" class="button primary" disabled={refusal !== undefined}>
            {path === undefined ? "Add" : "Rename"}
          </button>
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function savingText({ writer, base, diskProblem, unlikeDisk }: Workspace): string {
  const status = writer.value?.status.value;
  if (status === "unsaved") return "Not saved: download it";
  if (base.value && !diskProblem.value)
    return `Following the file${unlikeDisk.value.length > 0 ? " · ● edited here" : ""}`;
  return status === undefined ? "" : status === "saving" ? "Saving draft" : "Draft saved";
}

export function FileTabs({ lab }: { lab: Lab }): VNode {
  const { workspace } = lab;
  const [naming, setNaming] = useState<{ path?: string }>();
  const { entry, files } = workspace.project.value;
  const shown = workspace.path.value;
  const faulty = lab.remarks.problems.value.flatMap(({ severity, place }) =>
    severity === "error" && place ? place.file : [],
  );
  const hasTab = (path: string): boolean => path !== entry && (path === shown || !isInPackage(path));
  const looksOf = (path: string): string =>
    Object.entries({ shown: [shown], faulty, edited: workspace.unlikeDisk.value })
      .flatMap(([look, paths]) => (paths.includes(path) ? look : []))
      .join(" ");
  return (
    <div class="lab-tabs">
      <nav aria-label="Files">
        {[entry, ...Object.keys(files).filter(hasTab)].map((path) => (
          <div key={path} class={`lab-tab ${looksOf(path)}`}>
            <button
              type="button"
              aria-current={path === shown}
              title={path === shown ? "Rename" : undefined}
              onClick={() => (path === shown ? setNaming({ path }) : workspace.show(path))}
            >
              {path}
            </button>
            {path !== entry && path === shown && (
              <button type="button" aria-label={`Remove ${path}`} onClick={() => workspace.remove(path)}>
                <LabIcon name="close" />
              </button>
            )}
          </div>
        ))}
        {!isBulletML(entry) && (
          <button
            type="button"
            class="lab-tool"
            aria-label="Add a file"
            title="Add a file to import"
            onClick={() => setNaming({})}
          >
            <LabIcon name="plus" />
          </button>
        )}
      </nav>
      <span class="lab-saving">{savingText(workspace)}</span>
      {naming && <NameDialog workspace={workspace} path={naming.path} onClose={() => setNaming(undefined)} />}
    </div>
  );
}
