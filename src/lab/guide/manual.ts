/** The pages of docs/ that a pattern's author needs, as the guide shows them. Each is fetched when first read. */
import { Marked, type Token } from "marked";
import { gatherFiles, isRunnable, newProject, type Project } from "../project/project.ts";

const FOLDER = "../../../docs/";
const PAGES = import.meta.glob<string>("../../../docs/{patterns,bulletml,lab,art,stress-testing,grading,glossary}.md", {
  query: "?raw",
  import: "default",
});
const ENDINGS: Readonly<Record<string, string>> = {
  js: "js",
  javascript: "js",
  ts: "ts",
  typescript: "ts",
  xml: "xml",
};

/** A stretch of a page. One that is a whole pattern has it as `example`. */
export interface Passage {
  readonly html: string;
  readonly example?: Project;
}

const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

const markdown = new Marked({
  renderer: {
    // The field beside the guide is the picture.
    image: () => "",
    html: () => "",
    heading({ tokens, depth, text }) {
      return `<h${depth} data-anchor="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      if (href.startsWith("https:"))
        return `<a href="${encodeURI(href)}" target="_blank" rel="noreferrer">${words}</a>`;
      const isHere = href.startsWith("#") || Object.hasOwn(PAGES, FOLDER + href.split("#")[0]);
      return isHere ? `<button type="button" class="lab-link" data-goes="${encodeURI(href)}">${words}</button>` : words;
    },
  },
});

/** A block whose first line is a comment with a path, such as `// lib/shapes.js`, is a file that others may import. */
function exampleIn(token: Token, files: Record<string, string>): Project | undefined {
  if (token.type !== "code" || !Object.hasOwn(ENDINGS, token.lang ?? "")) return undefined;
  const entry = /^\/\/ ([\w/-]+\.[jt]s)\b/.exec(token.text)?.[1] ?? `example.${ENDINGS[token.lang]}`;
  files[entry] = `${token.text}\n`;
  const isWhole = /<bulletml|from "hailstorm\/pattern"/.test(token.text) && isRunnable(entry, token.text);
  const sources = gatherFiles(entry, (path) => files[path]);
  return isWhole && sources.missing.length === 0 ? newProject(sources) : undefined;
}

export async function readManual(page: string): Promise<Passage[]> {
  const files: Record<string, string> = {};
  const tokens = markdown.lexer(await PAGES[FOLDER + page]()).filter(({ type }) => type !== "space");
  return tokens.map((token) => ({ html: markdown.parser([token]), example: exampleIn(token, files) }));
}
