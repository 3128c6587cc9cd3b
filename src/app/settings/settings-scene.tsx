import type { VNode } from "preact";
import fontLicence from "../../../assets/fonts/OFL.txt?url&no-inline";
import { useMusic } from "../../ui/audio/audio.ts";
import { SettingsForm } from "../../ui/settings/settings-form.tsx";
import { Page } from "../../ui/widgets/page.tsx";

export function SettingsScene(): VNode {
  useMusic("menu");
  return (
    <Page title="Settings">
      <SettingsForm />
      {/* A built game is set in the system's fonts, to keep it small. */}
      {!import.meta.env.ONE_GAME && (
        <p class="muted">
          <small>
            Set in Figtree, Jost, Newsreader and Roboto Mono, under the <a href={fontLicence}>SIL Open Font License</a>.
          </small>
        </p>
      )}
    </Page>
  );
}
