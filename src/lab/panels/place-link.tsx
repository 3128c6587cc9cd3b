import type { VNode } from "preact";
import type { Place } from "../../engine/errors.ts";
import type { Lab } from "../lab.ts";
import { fileName } from "../project/project.ts";

/** Goes to a line in the editor. */
export function PlaceLink({ lab, place }: { lab: Lab; place: Place }): VNode {
  const isInEntry = place.file === lab.runner.running.value?.entry;
  return (
    <button type="button" class="lab-link" onClick={() => lab.reveal(place)}>
      {isInEntry ? "" : `${fileName(place.file)} `}line {place.line}
    </button>
  );
}
