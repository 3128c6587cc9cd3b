import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../ui/files/download.ts";
import { FileButton } from "../../ui/files/file-button.tsx";
import { notify } from "../../ui/widgets/notify.ts";
import { messageOf } from "../../ui/widgets/problem.tsx";
import { useTitle } from "../../ui/widgets/use-title.ts";
import { VIDEO_SECONDS } from "../field/exporter.ts";
import { Gallery } from "../gallery/gallery.tsx";
import type { Lab } from "../lab.ts";
import { LabIcon, type LabIconName } from "../lab-icon.tsx";
import { bytesOf, zipFiles } from "../project/downloads.ts";
import { fileName, type Project, stemOf } from "../project/project.ts";
import { HelpDialog } from "./help-dialog.tsx";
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
  readonly onClick: () => void;
}

function Tool({ icon, label, hint, look = "quiet", onClick }: ToolProps): VNode {
  return (
    <button type="button" class={`button small ${look}`} title={hint} onClick={onClick}>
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

export function Toolbar({ lab }: { lab: Lab }): VNode {
  const [dialog, setDialog] = useState<"gallery" | "share" | "help">();
  const project = lab.workspace.project.value;
  const close = (): void => setDialog(undefined);
  useTitle(`${fileName(project.entry)} · Pattern lab`);
  return (
    <header class="lab-toolbar">
      <a class="lab-tool" href="#/" aria-label="Main menu" title="Main menu">
        <LabIcon name="back" />
      </a>
      <h1>Pattern lab</h1>
      <Tool
        icon="gallery"
        label="Gallery"
        hint="Examples, your drafts, and new patterns"
        look=""
        onClick={() => setDialog("gallery")}
      />
      <FileButton
        class="button small quiet"
        accept=".js,.mjs,.xml"
        onFiles={(files) => report(lab.openFiles(new Map(files.map((file) => [file.name, file]))))}
      >
        <LabIcon name="open" />
        <span>Open</span>
      </FileButton>
      <Tool
        icon="download"
        label="Download"
        hint="The source: one file, or a zip of several"
        onClick={() => downloadProject(project)}
      />
      <div class="lab-spacer" />
      <Tool
        icon="picture"
        label="PNG"
        hint="Export this tick as a picture"
        onClick={() => report(lab.exporter.picture(lab.layers.peek()))}
      />
      <VideoTool lab={lab} />
      <Tool
        icon="share"
        label="Share"
        hint="One link that holds the whole pattern"
        look="primary"
        onClick={() => setDialog("share")}
      />
      <button type="button" class="lab-tool" aria-label="Help" title="Keys and tips" onClick={() => setDialog("help")}>
        <LabIcon name="help" />
      </button>
      {dialog === "gallery" && <Gallery lab={lab} onClose={close} />}
      {dialog === "share" && (
        <ShareDialog project={project} tick={lab.runner.session.peek()?.tick ?? 0} onClose={close} />
      )}
      {dialog === "help" && <HelpDialog onClose={close} />}
    </header>
  );
}
