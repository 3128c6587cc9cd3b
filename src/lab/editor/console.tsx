import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Lab } from "../lab.ts";
import { PlaceLink } from "../panels/place-link.tsx";

/** Within this many px of the end, the list counts as scrolled to it. */
const AT_END_PX = 8;

/** What the pattern has logged up to the tick on the field. Once there, it stays, so that scrubbing moves no pane. */
export function Console({ lab }: { lab: Lab }): VNode | null {
  const lines = lab.readings.log.value;
  const list = useRef<HTMLOListElement>(null);
  const followsEnd = useRef(true);
  const [isOpen, setIsOpen] = useState(true);
  useLayoutEffect(() => {
    if (followsEnd.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [lines, isOpen]);
  if (!lines) return null;
  return (
    <section class="lab-console" aria-label="Console">
      <button type="button" class="eyebrow" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        Console
      </button>
      {isOpen && (
        <ol
          ref={list}
          onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
            followsEnd.current = scrollHeight - scrollTop - clientHeight < AT_END_PX;
          }}
        >
          {lines.length === 0 && <li class="muted">Nothing has been logged up to this tick.</li>}
          {lines.map(({ tick, place, text }, index) => (
            <li key={index}>
              <button type="button" class="lab-link" title="Go to this tick" onClick={() => lab.runner.scrub(tick + 1)}>
                tick {tick}
              </button>
              <span>{text}</span>
              <PlaceLink lab={lab} place={place} />
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
