import type { Asset } from "../../assets/asset.js";
import { AssetCache } from "../../assets/cache.js";
import { Emitter } from "../../core/emitter.js";
import { Resource } from "../../gl/resource.js";
import type { Pipeline } from "../../render/pipeline.js";
import { PipelineList } from "../../render/pipeline-list.js";
import { Group, type StageNode } from "../../stage/node.js";
import { Task } from "../../time/task.js";
import type { Widget } from "../../widgets/widget.js";
import { Widgets } from "../../widgets/widgets.js";
import type { EntityState } from "../../world/entity-state.js";
import { Population } from "../../world/population.js";
import type { Origin } from "../protocol.js";
import { wrap } from "./wrap.js";

/** Given a call's result, arguments and `this`: what it brought into being, and whether that is alive. */
type Birth = (result: never, args: never, self: never) => [thing: object, kind: string, isAlive: () => boolean];

/** The one method through which each kind of thing in a census comes to count. */
function births(): [prototype: object, method: string, birth: Birth][] {
  return [
    [AssetCache.prototype, "get", (asset: Asset) => [asset, "asset", () => !asset.scope.disposed]],
    [Resource.prototype, "open", (made: Resource<unknown>) => [made, made.kind, () => !made.disposed]],
    [PipelineList.prototype, "create", (made: Pipeline) => [made, "pipeline", () => !made.disposed]],
    [Group.prototype, "add", (node: StageNode) => [node, "node", () => !!node.parent]],
    [Population.prototype, "admit", (_, [state]: [EntityState]) => [state, "entity", () => !state.isReleased]],
    [Task.prototype, "start", (task: Task) => [task, "timer, coroutine or tween", () => !task.isDone]],
    [Widgets.prototype, "add", widgetBirth],
    [Emitter.prototype, "on", listenerBirth],
  ];
}

function widgetBirth(_: unknown, [widget]: [Widget], widgets: Widgets): ReturnType<Birth> {
  return [widget, "widget", () => Widgets.treeOf(widgets).byId.get(widget.id) === widget];
}

/** Only those of the scene manager are counted. */
function listenerBirth(
  stop: object,
  [event, listener]: [string, never],
  { listeners }: Emitter<Record<string, unknown>>,
): ReturnType<Birth> {
  return [stop, "app.scenes listener", () => listeners.has("activate") && !!listeners.get(event)?.has(listener)];
}

/**
 * Notes where the things of a census are made, from now until `stop`. It wraps methods of the engine, since a seam in
 * each would cost every shipped game bytes, and a stack for each thing is too slow to take all the time.
 */
export class OriginWatch {
  /** Several games of one process may be watched at once. */
  static #watches: OriginWatch[] | undefined;
  static #undo: (() => void)[] | undefined;

  readonly #made = new Map<object, { kind: string; site: Error; isAlive(): boolean }>();

  constructor() {
    OriginWatch.#watches = [...(OriginWatch.#watches ?? []), this];
    OriginWatch.#undo ??= births().map((birth) => OriginWatch.#wrap(...birth));
  }

  /** Those that are still alive. A stack costs little until it is read. */
  list(): Origin[] {
    const alive = [...this.#made.values()].filter(({ isAlive }) => isAlive());
    return alive.map(({ kind, site }) => ({
      kind,
      get stack(): string {
        return site.stack ?? "";
      },
    }));
  }

  stop(): void {
    OriginWatch.#watches = OriginWatch.#watches?.filter((watch) => watch !== this);
    if (OriginWatch.#watches?.length) return;
    for (const undo of OriginWatch.#undo ?? []) undo();
    OriginWatch.#undo = undefined;
  }

  static #wrap(prototype: object, name: string, birth: Birth): () => void {
    return wrap(prototype, name, (real, self, args) => {
      const result = real.apply(self, args);
      const [thing, kind, isAlive] = birth(result as never, args as never, self as never);
      const site = new Error();
      for (const watch of OriginWatch.#watches ?? []) watch.#made.set(thing, { kind, site, isAlive });
      return result;
    });
  }
}
