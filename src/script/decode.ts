import { detect } from "chardet";
import { SourceError } from "../engine/errors.ts";
import { checkFileSize } from "./sources.ts";

/** The text of a file, in whichever encoding it was saved. */
export function decodeSource(file: string, bytes: Uint8Array): string {
  checkFileSize(file, bytes.length);
  const refuse = (cause: string): never => {
    throw new SourceError({ file, line: 1, column: 1 }, `${cause}. Save it as UTF-8.`);
  };
  const encoding = detect(bytes) ?? undefined;
  let text: string;
  try {
    text = new TextDecoder(encoding).decode(bytes);
  } catch {
    return refuse(`this file seems to be in ${encoding}, which cannot be read`);
  }
  return /^.?\0/s.test(text) ? refuse("this file is not text, or is UTF-16 with no byte-order mark") : text;
}
