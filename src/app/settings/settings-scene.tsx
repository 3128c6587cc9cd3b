import type { VNode } from "preact";
import { useMusic } from "../audio/audio.ts";
import { Page } from "../shell/page.tsx";
import { SettingsForm } from "./settings-form.tsx";

export function SettingsScene(): VNode {
  useMusic("menu");
  return (
    <Page title="Settings">
      <SettingsForm />
    </Page>
  );
}
