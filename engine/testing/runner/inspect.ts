import type { Application, Internals } from "../../app/application.js";
import type { Handles } from "../../app/handles.js";
import type { Scene } from "../../app/scene.js";
import type { SceneActor } from "../../app/scene-actor.js";
import { refuse } from "../../core/validate.js";
import { StageResources } from "../../stage/resources.js";
import type { Task } from "../../time/task.js";
import type { Timeline } from "../../time/timeline.js";
import { Widgets } from "../../widgets/widgets.js";
import type { Entity } from "../../world/entity.js";
import { World } from "../../world/world.js";
import type { EntityData } from "../entities.js";
import type { Census } from "../types.js";
import type { Rig } from "./rig.js";

/** Unlike `use`, it makes none. */
export function serviceOf<T>({ services }: Handles, type: abstract new (...args: never[]) => T): T | undefined {
  return services.all.find((service) => service instanceof type) as T | undefined;
}

export function describeScene(app: Application, name?: string): string {
  const scene: Scene | undefined = name === undefined ? app.scenes.active : app.scenes.get(name);
  if (!scene) refuse("The scene to describe", name, "one that is on the stack or loaded");
  return scene.describe?.() ?? scene.name;
}

export function listEntities({ director }: Internals): EntityData[] {
  return (director.stack.actors as readonly SceneActor[]).flatMap((actor) => {
    const entities = serviceOf(actor, World)?.entities ?? [];
    return entities.filter((entity) => !entity.isDestroyed).map((entity) => dataOf(entity, actor.name));
  });
}

function dataOf(entity: Entity, scene: string): EntityData {
  const { id, name, x, y, rotation, velocity, isOnGround } = entity;
  const types: string[] = [];
  for (let type = entity.constructor; type !== Function.prototype; type = Object.getPrototypeOf(type)) {
    types.push(type.name);
  }
  const isPlain = (value: unknown): boolean => ["number", "string", "boolean"].includes(typeof value);
  const fields = Object.fromEntries(Object.entries(entity).filter(([key, value]) => key !== "name" && isPlain(value)));
  return { id, type: types[0], types, name, scene, x, y, rotation, velocity: { ...velocity }, isOnGround, fields };
}

export function typeText({ handles, director }: Internals, text: string): void {
  const hosts = [handles, ...(director.stack.actors as readonly SceneActor[]).toReversed()];
  const widgets = hosts.map((host) => serviceOf(host, Widgets)).find((found) => found?.focused);
  widgets?.type(text);
}

/** The timers, coroutines and tweens that run on it. A queue may still list one that has ended or moved. */
export function tasksOf({ timerQueue, coroutineQueue, fixedTweenQueue, frameWaitQueue, tweenQueue }: Timeline): Task[] {
  const queues = [timerQueue, coroutineQueue, fixedTweenQueue, frameWaitQueue, tweenQueue];
  return queues.flatMap((queue) => queue.tasks.filter((task) => task.queue === queue));
}

export function takeCensus({ parts: { app, systems, handles: own }, actors }: Rig): Census {
  let entities = 0;
  let tasks = 0;
  for (const handles of [own, ...actors]) {
    entities += serviceOf(handles, World)?.entities.length ?? 0;
    tasks += tasksOf(handles.timeline).length;
  }
  return {
    "loaded scenes": actors.size,
    assets: systems.assets.assets.size,
    "GPU objects": app.stats.gpu.objects,
    pipelines: app.compositor.pipelines.length,
    nodes: serviceOf(own, StageResources)?.nodeCount ?? 0,
    entities,
    "timers, coroutines and tweens": tasks,
  };
}
