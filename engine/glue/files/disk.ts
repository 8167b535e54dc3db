import { GreenroomError } from "../../core/error.js";

/** Added to a project's URL, this is where its listing is sought: a JSON array, as `listGlueFiles` gives it. */
export const GLUE_LISTING_SUFFIX = ".files.json";

const MOST_FILES = 200_000;
/** Build output and tools' folders, which hold stale copies of the content. */
const IGNORED = /^((content\/)?(bin|obj)|(.*\/)?(\.[^/]*|node_modules))$/i;

/** Whether this is Node. Its modules are asked for at run time, so that a page's bundler never meets them. */
export function hasDisk(): boolean {
  return !globalThis.document && typeof globalThis.process?.getBuiltinModule === "function";
}

/** A path or a `file:` URL as the latter. */
export function fileUrlOf(place: string | URL): string {
  return /^file:/.test(String(place))
    ? String(place)
    : process.getBuiltinModule("url").pathToFileURL(String(place)).href;
}

/**
 * In Node: the listing of a project's folder, given as a path or a `file:` URL. It leaves out `bin`, `obj`,
 * `node_modules`, hidden names, links to folders, and links to files outside.
 */
export function listGlueFiles(folder: string | URL): string[] {
  const fs = process.getBuiltinModule("fs");
  const top = fs.realpathSync(new URL(fileUrlOf(folder)));
  const found: string[] = [];
  const folders = [""];
  for (const prefix of folders) {
    for (const entry of attempt(() => fs.readdirSync(`${top}/${prefix}`, { withFileTypes: true })) ?? []) {
      const path = prefix + entry.name;
      if (IGNORED.test(path)) continue;
      if (entry.isDirectory()) folders.push(`${path}/`);
      else if (entry.isFile() || isFileInside(top, `${top}/${path}`)) found.push(path);
    }
    if (found.length + folders.length > MOST_FILES) {
      throw new GreenroomError(
        "GLUE_TOO_LARGE",
        `${top} holds over ${MOST_FILES} files. Give the project a folder of its own.`,
      );
    }
  }
  return found.sort();
}

/** Answers `file:` URLs as a server of that folder would, and passes others on. */
export function fetchFromDisk(folderUrl: string): (url: string, init: { signal: AbortSignal }) => Promise<Response> {
  return async (url, init) => {
    if (/^(https?|data|blob):/.test(url)) return fetch(url, init);
    const fs = process.getBuiltinModule("fs");
    const { fileURLToPath } = process.getBuiltinModule("url");
    const top = attempt(() => fs.realpathSync(new URL(folderUrl)));
    const path = attempt(() => fileURLToPath(new URL(url, folderUrl)));
    if (!top || !path || !isFileInside(top, path)) return new Response(null, { status: 404 });
    // Not in parallel, since thousands of elements would use up the file handles.
    return new Response(fs.readFileSync(path));
  };
}

function isFileInside(top: string, path: string): boolean {
  const fs = process.getBuiltinModule("fs");
  const { join, sep } = process.getBuiltinModule("path");
  return !!attempt(() => fs.realpathSync(path).startsWith(join(top, sep)) && fs.statSync(path).isFile());
}

/** What cannot be reached is as good as missing. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
