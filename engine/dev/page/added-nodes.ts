/** What the nodes of the 2D and 3D stages, of three.js and of PixiJS have in common. */
interface TreeNode {
  readonly children?: readonly TreeNode[];
  readonly parent?: TreeNode | null;
  add?(child: TreeNode): unknown;
  addChild?(child: TreeNode): unknown;
  remove?(): void;
  removeFromParent?(): void;
}

/**
 * The nodes that `createGame` puts on the application's stages, which have no owner to tell. They are taken off before
 * the next run, so that one which a service holds, and which each run adds, stays.
 */
export class AddedNodes {
  readonly #services: readonly object[];
  /** What was there before this run, or is a service's. */
  #lasting = new Set<TreeNode>();
  /** Those of the last good run, each with its parent. */
  #added: [node: TreeNode, parent: TreeNode][] = [];

  constructor(services: readonly object[]) {
    this.#services = services;
  }

  beginRerun(): void {
    this.#added = this.#added.filter(([node, parent]) => node.parent === parent);
    for (const [node] of this.#added) takeOff(node);
    this.#lasting = new Set(this.#all());
  }

  /** Lets what `make` adds last. */
  spare<T>(make: () => T): T {
    const before = new Set(this.#all());
    const made = make();
    for (const node of this.#all()) if (!before.has(node)) this.#lasting.add(node);
    return made;
  }

  endRun(succeeded: boolean): void {
    const isLasting = (node: TreeNode): boolean => this.#lasting.has(node);
    const added = this.#all().filter((node) => !isLasting(node) && node.parent && isLasting(node.parent));
    this.#lasting.clear();
    if (succeeded) this.#added = added.map((node) => [node, node.parent as TreeNode]);
    else {
      for (const node of added) takeOff(node);
      for (const [node, parent] of this.#added) (parent.addChild ?? parent.add)?.call(parent, node);
    }
  }

  #all(): TreeNode[] {
    // A stage is a service that is the source of its own pipeline.
    const stages = (
      this.#services as { pipeline?: unknown; draw?: unknown; root?: TreeNode; scene?: TreeNode }[]
    ).filter((service) => Object.hasOwn(service, "pipeline") && service.draw);
    const nodes = stages.flatMap(({ root, scene }) => root ?? scene ?? []);
    for (const { children } of nodes) if (Array.isArray(children)) for (const child of children) nodes.push(child);
    return nodes;
  }
}

function takeOff(node: TreeNode): void {
  (node.removeFromParent ?? node.remove)?.call(node);
}
