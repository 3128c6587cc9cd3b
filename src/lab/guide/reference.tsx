import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CHOICES, HANDLE_HELP, type Help, LIBRARY_HELP, SHOT_FIELD_HELP } from "../../script/pattern/library-help.ts";

const SECTIONS: Readonly<Record<string, readonly Help[]>> = {
  'From "hailstorm/pattern"': Object.values(LIBRARY_HELP),
  "Fields of a shot": Object.values(SHOT_FIELD_HELP),
  "On a handle": Object.values(HANDLE_HELP),
  "Names to choose from": Object.entries(CHOICES).map(([signature, names]) => ({ signature, help: names.join(", ") })),
};

/** The same words as the editor's hover help, all in one list. */
export function Reference(): VNode {
  const [query, setQuery] = useState("");
  const matches = ({ signature, help }: Help): boolean =>
    `${signature} ${help}`.toLowerCase().includes(query.trim().toLowerCase());
  const found = Object.entries(SECTIONS)
    .map(([title, entries]) => ({ title, entries: entries.filter(matches) }))
    .filter(({ entries }) => entries.length > 0);
  return (
    <div class="lab-reference">
      <input
        type="text"
        aria-label="Search the reference"
        placeholder="Search"
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      {found.length === 0 && <p class="muted">Nothing here mentions that.</p>}
      {found.map(({ title, entries }) => (
        <section key={title}>
          <h3 class="eyebrow">{title}</h3>
          <dl>
            {entries.map(({ signature, help }) => (
              <div key={signature}>
                <dt>{signature}</dt>
                <dd>{help}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
