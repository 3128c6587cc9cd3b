import { analyse } from "chardet";
import { SourceError } from "../engine/errors.ts";
import { checkFileSize } from "./sources.ts";

/** What chardet gives to valid UTF-8 with only a few accents. English prose around them can score more as Latin-1. */
const VALID_UTF_8 = 80;

function encodingOf(bytes: Uint8Array): string | undefined {
  // Released patterns may be UTF-16 with no byte-order mark, which chardet does not know.
  if ((bytes[0] === 0) !== (bytes[1] === 0)) return bytes[0] === 0 ? "UTF-16BE" : "UTF-16LE";
  const guesses = analyse(bytes);
  return (guesses.find(({ name, confidence }) => name === "UTF-8" && confidence >= VALID_UTF_8) ?? guesses[0])?.name;
}

/** The text of a file, in whichever encoding it was saved. */
export function decodeSource(file: string, bytes: Uint8Array): string {
  checkFileSize(file, bytes.length);
  const refuse = (cause: string): never => {
    throw new SourceError({ file, line: 1, column: 1 }, `${cause}. Save it as UTF-8.`);
  };
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding).decode(bytes);
  } catch {
    return refuse(`this file seems to be in ${encoding}, which cannot be read`);
  }
  return /^.?\0/s.test(text) ? refuse("this file is not text") : text;
}
