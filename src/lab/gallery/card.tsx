import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isBulletML, type Project } from "../project/project.ts";
import type { Thumbnails } from "./thumbnails.ts";

function Thumbnail({ project, thumbnails }: Pick<CardProps, "project" | "thumbnails">): VNode {
  const frame = useRef<HTMLSpanElement>(null);
  const [picture, setPicture] = useState<{ url?: string }>();
  useEffect(() => {
    let url: string | undefined;
    const show = (blob?: Blob): void => {
      url = blob && URL.createObjectURL(blob);
      setPicture({ url });
    };
    const withdraw = frame.current && thumbnails.request(frame.current, project, show);
    return () => {
      withdraw?.();
      if (url) URL.revokeObjectURL(url);
    };
  }, [thumbnails]);
  return (
    <span ref={frame} class="lab-thumbnail" aria-hidden="true">
      {picture && (picture.url ? <img src={picture.url} alt="" /> : <span>Has an error</span>)}
      {isBulletML(project.entry) && <span class="language">BulletML</span>}
    </span>
  );
}

interface CardProps {
  readonly project: Project;
  readonly title: string;
  readonly detail: string;
  readonly thumbnails: Thumbnails;
  readonly onOpen: () => void;
  /** Another control, in the card's corner. */
  readonly children?: ComponentChildren;
}

export function Card({ project, title, detail, thumbnails, onOpen, children }: CardProps): VNode {
  return (
    <li class="lab-card">
      <button type="button" title={detail} onClick={onOpen}>
        <Thumbnail project={project} thumbnails={thumbnails} />
        <strong>{title}</strong>
        <small>{detail}</small>
      </button>
      {children}
    </li>
  );
}
