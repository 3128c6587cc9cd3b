import type { VNode } from "preact";
import { useMusic } from "../../ui/audio/audio.ts";
import { SettingsForm } from "../../ui/settings/settings-form.tsx";
import { Page } from "../../ui/widgets/page.tsx";

export function SettingsScene(): VNode {
  useMusic("menu");
  return (
    <Page title="Settings">
      <SettingsForm />
    </Page>
  );
}
