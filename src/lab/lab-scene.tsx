import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useDroppedFiles } from "../ui/files/dropped-files.ts";
import { Loading, Problem } from "../ui/widgets/problem.tsx";
import type { SceneProps } from "../ui/widgets/router.ts";
import { useAsync } from "../ui/widgets/use-async.ts";
import { EditorPane } from "./editor/editor-pane.tsx";
import { FieldPane } from "./field/field-pane.tsx";
import { Lab } from "./lab.ts";
import { SidePanel } from "./panels/side-panel.tsx";
import { firstWorkspace } from "./project/first-workspace.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import { Timeline } from "./timeline/timeline.tsx";
import { Transport } from "./timeline/transport.tsx";
import { Toolbar } from "./toolbar/toolbar.tsx";
import "./lab.css";
import "./editor/editor.css";
import "./field/field.css";
import "./gallery/gallery.css";
import "./panels/panels.css";
import "./timeline/timeline.css";

function Bench({ lab, lifetime }: { lab: Lab; lifetime: AbortSignal }): VNode {
  useLayoutEffect(() => {
    lab.start(lifetime);
    listenForShortcuts(lab, lifetime);
  }, [lab, lifetime]);
  const dragging = useDroppedFiles((files) => lab.openFiles(files));
  return (
    <main class="lab">
      <Toolbar lab={lab} />
      <EditorPane lab={lab} />
      <FieldPane lab={lab} />
      <SidePanel lab={lab} />
      <section class="lab-time" aria-label="Time">
        <Transport lab={lab} />
        <Timeline lab={lab} />
      </section>
      {dragging && <p class="lab-drop">Drop a pattern, with the files it imports, to open it as a new draft</p>}
    </main>
  );
}

/** The pattern lab, at `#/lab`, `#/lab/example/NAME`, `#/lab/link/CODE` and `#/lab/file`. */
export function LabScene({ route }: SceneProps): VNode {
  const [lifetime] = useState(() => new AbortController());
  useLayoutEffect(() => () => lifetime.abort(), [lifetime]);
  const lab = useAsync(async () => new Lab(await firstWorkspace(route.path, lifetime.signal)), []);
  if (lab.state === "pending") return <Loading />;
  if (lab.state === "failed") return <Problem title="The lab could not be opened" error={lab.error} />;
  return <Bench lab={lab.value} lifetime={lifetime.signal} />;
}
