const ERRORS_PAGE = "docs/errors.md";

/** Codes reach the constructor through many helpers, so any string in upper snake case counts as one. */
const CODE = /"([A-Z][A-Z\d]*(?:_[A-Z\d]+)+)"|(?:GreenroomError\(\s*|\bcode = )"([A-Z]+)"/g;
/** Strings of that shape which name something else: variables, macros, and the errors of GL and Node. */
const NOT_A_CODE = /^(GREENROOM|PUPPETEER|ERR|INVALID)_|^(CUT_OUT|OUT_OF_MEMORY)$/;
const ERROR_TABLE = /^\| Code +\| Cause +\| Fix +\|\r?\n.*\r?\n((?:\|.*\r?\n?)*)/gm;

/** Where the docs' tables of errors and the engine's sources disagree. Both are keyed by path. */
export function errorCodeFaults(pages: Record<string, string>, sources: Record<string, string>): string[] {
  const raised = new Map<string, string>();
  for (const [path, source] of Object.entries(sources)) {
    for (const [, snake, word] of source.matchAll(CODE)) raised.set(snake ?? word, path);
  }
  const faults: string[] = [];
  const listed = new Set<string>();
  for (const [page, markdown] of Object.entries(pages)) {
    for (const row of [...markdown.matchAll(ERROR_TABLE)].flatMap((table) => table[1].trim().split("\n"))) {
      const [, codes, cause, fix] = row.split("|").map((cell) => cell.trim());
      for (const code of codes.match(/\w+/g) ?? []) {
        if (!raised.has(code)) faults.push(`${page} lists ${code}, which the engine never raises`);
        if (page === ERRORS_PAGE && cause && fix) listed.add(code);
      }
    }
  }
  for (const [code, path] of raised) {
    if (!listed.has(code) && !NOT_A_CODE.test(code))
      faults.push(`${path}: ${code} has no cause and fix in ${ERRORS_PAGE}`);
  }
  return faults;
}
