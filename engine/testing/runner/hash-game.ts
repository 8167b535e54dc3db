import type { Internals } from "../../app/application.js";
import type { Handles } from "../../app/handles.js";
import type { Scene } from "../../app/scene.js";
import type { SceneActor } from "../../app/scene-actor.js";
import type { Owner } from "../../core/owner.js";
import type { Queue } from "../../time/task.js";
import type { Entity } from "../../world/entity.js";
import { VIEW_CENTRE } from "../../world/view-centre.js";
import type { World } from "../../world/world.js";
import type { StateHasher } from "./state-hasher.js";

const HOOK = "hashState()";

/** One pass over the application and the scenes on its stack. Nothing that drawing changes is read. */
export function hashGame({ handles, director }: Internals, hasher: StateHasher): void {
  const stack = director.stack.actors as readonly SceneActor[];
  hasher.begin();
  hasher.scope("app").section("scenes");
  for (let i = 0; i < stack.length; i++) hasher.add(stack[i].name);
  hashHandles(handles, hasher);

  for (let i = 0; i < stack.length; i++) {
    const actor = stack[i];
    const { steps, clock } = actor.timeline;
    hasher.scope(scopeOf(stack, i)).section("age");
    hasher.number(steps).number(+actor.isPaused).number(clock.scale).number(clock.stepFreeze);
    hashHandles(actor, hasher);
    actor.owner.watch(HOOK, (actor.scene as unknown as Scene).hashState?.(hasher.section("state")), true);
  }
}

/** A scene's name, with its place if the name is lower on the stack too. */
function scopeOf(stack: readonly SceneActor[], place: number): string {
  const { name } = stack[place];
  let isTaken = name === "app";
  for (let i = 0; i < place; i++) isTaken ||= stack[i].name === name;
  return isTaken ? `${name}#${place}` : name;
}

function hashHandles({ timeline, services, owner }: Handles, hasher: StateHasher): void {
  hashTasks(timeline.timerQueue, owner, hasher.section("timers"));
  hashTasks(timeline.coroutineQueue, owner, hasher.section("coroutines"));
  hashTasks(timeline.fixedTweenQueue, owner, hasher.section("tweens"));
  const { all } = services;
  for (let i = 0; i < all.length; i++) {
    const service = all[i];
    // By a key and not by its class, which would put worlds and the stage into every game that records itself.
    if (VIEW_CENTRE in service) hashWorld(service as World, owner, hasher);
    else owner.watch(HOOK, service.hashState?.(hasher.section("services")), true);
  }
}

/** The application's queues also hold what loading scenes wait for, which is no game state yet. */
function hashTasks(queue: Queue, owner: Owner, hasher: StateHasher): void {
  for (let i = 0; i < queue.tasks.length; i++) {
    const task = queue.tasks[i];
    if (task.queue !== queue || task.owner !== owner) continue;
    hasher.number(task.time).number(task.due).number(task.turns);
  }
}

function hashWorld({ entities }: World, owner: Owner, hasher: StateHasher): void {
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i];
    const body = (entity.constructor as typeof Entity).stateOf(entity);
    const { velocity, acceleration } = body;
    hasher.section("world").add(entity.name).number(body.id).number(+body.isAlive).number(body.touching);
    hasher.number(body.x).number(body.y).number(body.rotation).number(body.angularVelocity).number(body.drag);
    hasher.number(velocity.x).number(velocity.y).number(acceleration.x).number(acceleration.y).number(body.mass);
    owner.watch(HOOK, entity.hashState?.(hasher), true);
  }
}
