import type { VNode } from "preact";
import type { Lab } from "../lab.ts";
import { PlaceLink } from "./place-link.tsx";

/** The scripts that run slower than they could, and why. */
export function SpeedCard({ lab }: { lab: Lab }): VNode | null {
  const notes = lab.remarks.speed.value;
  if (notes.length === 0) return null;
  return (
    <section class="lab-result lab-speed" aria-label="Slower scripts">
      <header>
        <h3>Slower scripts</h3>
      </header>
      {notes.map(({ place, title, message }) => (
        <p key={`${title}${place.file}:${place.line}:${place.column}`}>
          <strong>{title}</strong>, <PlaceLink lab={lab} place={place} />: <span class="muted">{message}</span>
        </p>
      ))}
    </section>
  );
}
