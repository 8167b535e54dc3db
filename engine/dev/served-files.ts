import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Project } from "../tooling/entries/kind.js";
import { kindOf } from "../tooling/entries/kinds.js";
import { readGamePage } from "../tooling/game-page.js";
import { namedPaths } from "../tooling/site/named-paths.js";
import type { LeftOut } from "../tooling/site/reasons.js";
import { type Site, selectSite } from "../tooling/site/select-site.js";

/** The files that a build would publish now, so that what works under development works when built. */
export class ServedFiles {
  readonly #project: Project;
  #site: Site | undefined;
  /** The latest selection, and whether it has yet to look at the disk. */
  #selecting = Promise.resolve();
  #isWaiting = false;

  constructor(project: Project) {
    this.#project = project;
  }

  /** Where the file at `path` lies, or why it is left out. Nothing if there is none. */
  async find(path: string): Promise<string | LeftOut | undefined> {
    const file = join(this.#project.root, path);
    if (!existsSync(file)) return undefined;
    await this.#selecting;
    // It may be new, or newly named.
    if (this.#site?.files.get(path) !== realpathSync(file)) await this.refresh();
    const covers = (left: LeftOut): boolean =>
      left.path === path || (left.path.endsWith("/") && path.startsWith(left.path));
    return this.#site?.files.get(path) ?? this.#site?.leftOut.find(covers);
  }

  /** Looks at the disk again. Requests that come together share one look. */
  refresh(): Promise<void> {
    if (this.#isWaiting) return this.#selecting;
    this.#isWaiting = true;
    this.#selecting = this.#selecting.then(async () => {
      this.#isWaiting = false;
      const project = this.#project;
      try {
        const reading = await kindOf(project.entry).read(project.entry);
        const page = await readGamePage(project);
        this.#site = await selectSite(project, reading, (files) => namedPaths(project, page, files));
      } catch {
        // A half-saved entry or page is reported by those who read it, and the last selection stands.
      }
    });
    return this.#selecting;
  }
}
