import type { Handles } from "../../../app/handles.js";
import type { SceneActor } from "../../../app/scene-actor.js";
import type { Point } from "../../../core/geometry.js";
import { Opaque } from "../../../core/opaque.js";
import type { Camera2D } from "../../../render/camera-2d.js";
import { StageNode } from "../../../stage/node.js";
import { Theme } from "../../../widgets/theme.js";
import { Entity } from "../../../world/entity.js";
import { World } from "../../../world/world.js";
import { serviceOf } from "../../runner/inspect.js";
import type { Rig } from "../../runner/rig.js";
import type { Sight } from "../sight.js";

/** These bound the work of a look, however much state a game has. */
const MOST_VALUES = 160;
const MOST_FIELDS = 40;
const MOST_ITEMS = 24;
const MOST_ENTITIES = 200;
const DEEPEST = 3;

type Fields = Record<string, unknown>;

/** Reads what shows of a game's state: its hashes, and the public fields of its scenes, services and entities. */
export function readState(rig: Rig): Pick<Sight, "state" | "spots"> {
  const { handles, director } = rig.parts;
  const state: Sight["state"] = [];
  const spots: Point[] = [];
  const seen = new Set<unknown>();
  let camera: Camera2D | undefined;

  /** Plain data may be a place on the screen or in the world, and so is tried as both. */
  const spot = (value: unknown): Point | undefined => {
    const { x, y, width, height, w = width, h = height } = Object(value) as Fields;
    if (!(isNumber(x) && isNumber(y))) return undefined;
    const isPlaced = value instanceof Entity || value instanceof StageNode;
    const at = !isPlaced && isNumber(w) && isNumber(h) ? { x: x + w / 2, y: y + h / 2 } : { x, y };
    if (spots.length < MOST_VALUES) spots.push(camera?.worldToScreen(at) ?? at, at);
    return { x, y };
  };

  const read = (name: string, value: unknown, depth: number): void => {
    if (state.length >= MOST_VALUES) return;
    if (isNumber(value) || typeof value === "boolean") state.push([name, value]);
    else if (typeof value === "string") state.push([name, value.slice(0, MOST_FIELDS)]);
    else if (Array.isArray(value)) {
      state.push([name, value.length]);
      for (const item of value.slice(0, MOST_ITEMS)) if (isPlayersData(item)) spot(item);
    } else if (value instanceof Map || value instanceof Set) state.push([name, value.size]);
    else if (isPlayersData(value) && !seen.has(value)) readFields(name, value, depth);
  };

  const readFields = (name: string, value: object, depth: number): void => {
    seen.add(value);
    const at = spot(value);
    if (at) state.push([name, [at.x, at.y]]);
    if (depth === DEEPEST || value instanceof StageNode) return;
    for (const key of Object.keys(value).slice(0, MOST_FIELDS)) {
      if (!at || (key !== "x" && key !== "y")) read(`${name}.${key}`, (value as Fields)[key], depth + 1);
    }
  };

  const readHost = (name: string, host: Handles): void => {
    const counts = new Map<string, number>();
    for (const entity of serviceOf(host, World)?.entities.slice(0, MOST_ENTITIES) ?? []) {
      const type = `${name}.${entity.constructor.name}`;
      if (counts.has(type)) spot(entity);
      else read(type, entity, DEEPEST - 1);
      counts.set(type, (counts.get(type) ?? 0) + 1);
    }
    for (const [type, count] of counts) state.push([`${type}.count`, count]);
    for (const service of host.services.all) read(`${name}.${service.constructor.name}`, service, 1);
  };

  for (const actor of (director.stack.actors as readonly SceneActor[]).toReversed()) {
    camera = actor.layers.camera as Camera2D;
    if (isNumber(camera.x) && isNumber(camera.y)) state.push([`${actor.name}.camera`, [camera.x, camera.y]]);
    else camera = undefined;
    readFields(actor.name, actor.scene, 0);
    readHost(actor.name, actor);
  }
  readHost("app", handles);
  const { sections, pass } = rig.hash();
  for (const { name, hash, pass: latest } of sections) {
    if (latest === pass && !name.endsWith(".age")) state.push([`#${name}`, `${hash}`]);
  }
  return { state, spots };
}

function isNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

/** The engine's own objects say nothing of the game, but for entities and nodes. */
function isPlayersData(value: unknown): value is object {
  if (value instanceof Entity) return !value.isDestroyed;
  if (value instanceof StageNode) return !value.destroyed;
  const isEngines = value instanceof Opaque || value instanceof Theme;
  return typeof value === "object" && value !== null && !isEngines && !ArrayBuffer.isView(value);
}
