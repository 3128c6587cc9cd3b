import type { VNode } from "preact";
import type { LineCount } from "../../engine/simulation-types.ts";
import type { Lab } from "../lab.ts";
import { PlaceLink } from "./place-link.tsx";

const totalOf = (lines: readonly LineCount[]): number => lines.reduce((sum, { count }) => sum + count, 0);

/** The scripts that run slower than they could, and why. */
export function SpeedCard({ lab }: { lab: Lab }): VNode | null {
  const notes = lab.remarks.speed.value;
  if (notes.length === 0) return null;
  const { steps, interpreted = [] } = lab.readings.profile.value;
  const share = totalOf(interpreted) / Math.max(1, totalOf(steps));
  return (
    <section class="lab-result lab-speed" aria-label="Slower scripts">
      <header>
        <h3>Slower scripts</h3>
      </header>
      {share > 0 && <p class="number">The interpreter has taken {Math.ceil(100 * share)}% of all steps.</p>}
      {notes.map(({ place, title, message, cause }) => (
        <p key={`${title}${place.file}:${place.line}:${place.column}`}>
          <strong>{title}</strong>, <PlaceLink lab={lab} place={place} />: <span class="muted">{message}</span>{" "}
          {cause && (cause.line !== place.line || cause.file !== place.file) && (
            <>
              See <PlaceLink lab={lab} place={cause} />.
            </>
          )}
        </p>
      ))}
    </section>
  );
}
