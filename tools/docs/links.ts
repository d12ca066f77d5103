import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import Slugger from "github-slugger";
import { marked } from "marked";

interface Page {
  readonly anchors: Set<string>;
  readonly links: string[];
}

const ABSOLUTE = /^[a-z]+:/i;

function readPage(path: string): Page {
  const page: Page = { anchors: new Set(), links: [] };
  const slugger = new Slugger();
  void marked.walkTokens(marked.lexer(readFileSync(path, "utf8")), (token) => {
    if (token.type === "heading") page.anchors.add(slugger.slug(token.text));
    if (token.type === "link" || token.type === "image") page.links.push(token.href);
  });
  return page;
}

/** Each relative link, as `PAGE: LINK`, that leads to none of `files` or to no heading. `files` are paths from `root`. */
export function findBrokenLinks(root: string, files: readonly string[]): string[] {
  const pages = new Map(files.filter((file) => file.endsWith(".md")).map((file) => [file, readPage(join(root, file))]));
  function holds(from: string, link: string): boolean {
    const [path, anchor] = link.split("#").map(decodeURIComponent);
    const target = path ? posix.join(posix.dirname(from), path) : from;
    return anchor ? Boolean(pages.get(target)?.anchors.has(anchor)) : files.includes(target);
  }
  return [...pages].flatMap(([from, { links }]) =>
    links.filter((link) => !ABSOLUTE.test(link) && !holds(from, link)).map((link) => `${from}: ${link}`),
  );
}
