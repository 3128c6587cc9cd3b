import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { playInArena } from "../../ui/files/arena-patterns.ts";
import { download } from "../../ui/files/download.ts";
import { FileButton } from "../../ui/files/file-button.tsx";
import { notify } from "../../ui/widgets/notify.ts";
import { messageOf } from "../../ui/widgets/problem.tsx";
import { useTitle } from "../../ui/widgets/use-title.ts";
import { VIDEO_SECONDS } from "../field/exporter.ts";
import { Gallery } from "../gallery/gallery.tsx";
import type { Lab } from "../lab.ts";
import { LabIcon, type LabIconName } from "../lab-icon.tsx";
import type { Fold, Layout } from "../layout/layout.ts";
import { bytesOf, zipFiles } from "../project/downloads.ts";
import { fileName, LONGEST_NAME, type Project, scenarioOf, stemOf, titleOf } from "../project/project.ts";
import { ShareDialog } from "./share-dialog.tsx";

const report = (task: Promise<void>): void => void task.catch((error: unknown) => notify(messageOf(error), "warning"));

function downloadProject({ entry, files }: Project): void {
  if (Object.keys(files).length > 1) download(`${stemOf(entry)}.zip`, zipFiles(files));
  else download(fileName(entry), bytesOf(entry, files[entry]));
}

interface ToolProps {
  readonly icon: LabIconName;
  readonly label: string;
  readonly hint: string;
  readonly look?: string;
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

function Tool({ icon, label, hint, look = "quiet", pressed, onClick }: ToolProps): VNode {
  return (
    <button
      type="button"
      class={`button small ${look}`}
      title={hint}
      aria-pressed={pressed}
      data-once
      onClick={onClick}
    >
      <LabIcon name={icon} />
      <span>{label}</span>
    </button>
  );
}

function VideoTool({ lab: { exporter } }: { lab: Lab }): VNode {
  const share = exporter.recorded.value;
  if (share === undefined) {
    const hint = `Record up to ${VIDEO_SECONDS} seconds of the field, from this tick`;
    return <Tool icon="video" label="Video" hint={hint} onClick={() => report(exporter.video())} />;
  }
  const label = `Stop recording (${Math.ceil(VIDEO_SECONDS * (1 - share))})`;
  return <Tool icon="video" label={label} hint="Stop and save" look="recording" onClick={() => exporter.stopVideo()} />;
}

const FOLDS: Readonly<Record<Fold, string>> = { editor: "editor", graph: "timeline", tools: "tools" };

function Folds({ layout }: { layout: Layout }): VNode {
  return (
    <div class="lab-folds">
      {(Object.keys(FOLDS) as Fold[]).map((pane) => (
        <button
          key={pane}
          type="button"
          class="lab-tool"
          aria-label={`Show the ${FOLDS[pane]}`}
          aria-pressed={!layout.isFolded(pane)}
          title={`Show or fold the ${FOLDS[pane]}`}
          onClick={() => layout.setFolded(pane, !layout.isFolded(pane))}
        >
          <LabIcon name={pane} />
        </button>
      ))}
    </div>
  );
}

function Name({ lab: { workspace } }: { lab: Lab }): VNode {
  return (
    <input
      type="text"
      class="lab-name"
      aria-label="Name of this draft"
      placeholder="Name this draft"
      maxLength={LONGEST_NAME}
      spellcheck={false}
      value={workspace.name.value}
      onInput={({ currentTarget }) => workspace.setName(currentTarget.value)}
      onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
    />
  );
}

export function Toolbar({ lab }: { lab: Lab }): VNode {
  const [dialog, setDialog] = useState<"gallery" | "share">();
  const { workspace, layout } = lab;
  const project = workspace.project.value;
  const close = (): void => setDialog(undefined);
  useTitle(`${workspace.name.value.trim() || fileName(project.entry)} · Pattern lab`);
  return (
    <header class="lab-toolbar">
      <a class="lab-tool" href="#/" aria-label="Main menu" title="Main menu">
        <LabIcon name="back" />
      </a>
      <h1>Pattern lab</h1>
      <Name lab={lab} />
      <div class="lab-actions">
        <Tool
          icon="gallery"
          label="Gallery"
          hint="Examples, your drafts, and new patterns"
          look=""
          onClick={() => setDialog("gallery")}
        />
        <FileButton
          class="button small quiet"
          onFiles={(files) => report(lab.openFiles(new Map(files.map((file) => [file.name, file]))))}
        >
          <i title="Open patterns, pictures or sounds">
            <LabIcon name="open" />
          </i>
          <span>Open</span>
        </FileButton>
        <Tool
          icon="download"
          label="Download"
          hint="Download the source: one file, or a zip of several"
          onClick={() => downloadProject(project)}
        />
        <Tool
          icon="picture"
          label="PNG"
          hint="Export this tick as a picture"
          onClick={() => report(lab.exporter.picture())}
        />
        <VideoTool lab={lab} />
        <Tool
          icon="arena"
          label="Play in arena"
          hint="Dodge this pattern in the arena. Back returns here."
          onClick={() => playInArena({ title: titleOf(workspace.named()), scenario: scenarioOf(project) })}
        />
        <Tool
          icon="share"
          label="Share"
          hint="One link that holds the whole pattern"
          look="primary"
          onClick={() => setDialog("share")}
        />
        <Tool
          icon="help"
          label="Guide"
          hint="The tutorial, the reference and the keys"
          look=""
          pressed={layout.showsGuide.value}
          onClick={() => {
            layout.showsGuide.value = !layout.showsGuide.peek();
          }}
        />
      </div>
      <Folds layout={layout} />
      {dialog === "gallery" && <Gallery lab={lab} onClose={close} />}
      {dialog === "share" && <ShareDialog lab={lab} onClose={close} />}
    </header>
  );
}
