/** Whether a path fits a pattern, in which `*` is any part of a name and `**` any number of folders. Both in one case. */
export function fitsWildcard(path: string, pattern: string): boolean {
  // As on Windows, "*.*" also takes a name without a dot.
  const parts = pattern.split("/").map((part) => (part === "*.*" ? "*" : part));
  return fits(path.split("/"), parts, "**", (name, part) => fits(name, part, "*", (a, b) => a === b));
}

/** Backs up only to the latest star, so that no pattern takes more than quadratic time. */
function fits(
  items: ArrayLike<string>,
  pattern: ArrayLike<string>,
  star: string,
  isLike: (item: string, part: string) => boolean,
): boolean {
  let at = 0;
  let afterStar = -1;
  let resume = 0;
  for (let i = 0; i < items.length; ) {
    if (pattern[at] === star) {
      afterStar = ++at;
      resume = i;
    } else if (at < pattern.length && isLike(items[i], pattern[at])) {
      at++;
      i++;
    } else if (afterStar < 0) return false;
    else {
      at = afterStar;
      i = ++resume;
    }
  }
  while (pattern[at] === star) at++;
  return at === pattern.length;
}
