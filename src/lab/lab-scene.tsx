import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useDroppedFiles } from "../ui/files/dropped-files.ts";
import { Loading, Problem } from "../ui/widgets/problem.tsx";
import type { SceneProps } from "../ui/widgets/router.ts";
import { useAsync } from "../ui/widgets/use-async.ts";
import { EditorPane } from "./editor/editor-pane.tsx";
import { FieldPane } from "./field/field-pane.tsx";
import { Guide } from "./guide/guide.tsx";
import { Lab } from "./lab.ts";
import { Layout } from "./layout/layout.ts";
import { Splitter } from "./layout/splitter.tsx";
import { SidePanel } from "./panels/side-panel.tsx";
import { firstWorkspace } from "./project/first-workspace.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import { Timeline } from "./timeline/timeline.tsx";
import { Transport } from "./timeline/transport.tsx";
import { Toolbar } from "./toolbar/toolbar.tsx";
import "./lab.css";
import "./editor/console.css";
import "./editor/editor.css";
import "./field/field.css";
import "./gallery/gallery.css";
import "./guide/guide.css";
import "./panels/panels.css";
import "./timeline/timeline.css";
import "./layout/layout.css";

function Bench({ lab, lifetime }: { lab: Lab; lifetime: AbortSignal }): VNode {
  useLayoutEffect(() => {
    lab.start(lifetime);
    listenForShortcuts(lab, lifetime);
  }, [lab, lifetime]);
  const dragging = useDroppedFiles((files) => lab.openFiles(files));
  const { layout } = lab;
  const { sizes, folded } = layout.arrangement.value;
  const looks = [
    layout.isFull.value && "full",
    layout.showsGuide.value && "guided",
    ...folded.map((pane) => `no-${pane}`),
  ];
  const style = Object.fromEntries(Object.entries(sizes).map(([name, px]) => [`--${name}-size`, `${px}px`]));
  return (
    <main class={["lab", ...looks.filter(Boolean)].join(" ")} style={style}>
      <Toolbar lab={lab} />
      <EditorPane lab={lab} />
      <Splitter layout={layout} size="field" />
      <FieldPane lab={lab} />
      <Splitter layout={layout} size="side" />
      <Splitter layout={layout} size="tools" />
      <SidePanel lab={lab} />
      {layout.showsGuide.value && <Guide lab={lab} />}
      <Splitter layout={layout} size="time" />
      <section class="lab-time" aria-label="Time">
        <Transport lab={lab} />
        <Timeline lab={lab} />
      </section>
      {dragging && <p class="lab-drop">Drop a pattern to open it, or an import, a picture or a sound to add it</p>}
    </main>
  );
}

/** The pattern lab, at `#/lab`, `#/lab/example/NAME`, `#/lab/new/KIND`, `#/lab/link/CODE` and `#/lab/file`. */
export function LabScene({ route }: SceneProps): VNode {
  const [lifetime] = useState(() => new AbortController());
  useLayoutEffect(() => () => lifetime.abort(), [lifetime]);
  const lab = useAsync(async () => new Lab(await firstWorkspace(route.path, lifetime.signal), await Layout.load()), []);
  if (lab.state === "pending") return <Loading />;
  if (lab.state === "failed") return <Problem title="The lab could not be opened" error={lab.error} />;
  return <Bench lab={lab.value} lifetime={lifetime.signal} />;
}
