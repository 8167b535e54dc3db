import { posix } from "node:path";

const FENCED = /^( *)```[\s\S]*?^\1```/gm;
const LINK = /\]\(([^)\s]+)[^)]*\)|\b(?:src|href)="([^"]+)"/g;

/** The relative links and images of these pages that lead to no file or heading. Paths are from the repository's top. */
export function linkFaults(pages: Record<string, string>, exists: (path: string) => boolean): string[] {
  const faults: string[] = [];
  for (const [page, markdown] of Object.entries(pages)) {
    const prose = withoutBlocks(markdown).replace(/`[^`\n]*`/g, "");
    for (const { 1: inline, 2: attribute, index } of prose.matchAll(LINK)) {
      const link = inline ?? attribute;
      if (/^[a-z]+:/.test(link)) continue;
      const [file, anchor] = decodeURI(link).split("#");
      const path = file ? posix.join(posix.dirname(page), file) : page;
      const isFound = path in pages ? !anchor || anchorsOf(pages[path]).has(anchor) : exists(path);
      if (!isFound) faults.push(`${page}:${prose.slice(0, index).split("\n").length}: ${link} leads nowhere`);
    }
  }
  return faults;
}

/** Keeps the line breaks, so that lines keep their numbers. */
function withoutBlocks(markdown: string): string {
  return markdown.replace(FENCED, (block) => block.replace(/.+/g, ""));
}

/** As GitHub makes them, with a number after a heading that repeats. */
export function anchorsOf(markdown: string): Set<string> {
  const anchors = new Set<string>();
  for (const [, heading] of withoutBlocks(markdown).matchAll(/^#+ (.+)/gm)) {
    const slug = heading
      .toLowerCase()
      .replace(/\]\(.*?\)|[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-");
    let anchor = slug;
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${slug}-${repeat}`;
    anchors.add(anchor);
  }
  return anchors;
}
