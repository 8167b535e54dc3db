import type { ServiceHost } from "../app/scene.js";
import type { Service, ServiceContext } from "../app/service.js";

interface Animated {
  advance(dt: number): void;
}

/** Steps the stages and palettes of one host on its clock, whether they came from `use` or from `new`. */
export class Animator implements Service {
  readonly #context: ServiceContext;
  /** Replaced on change, so that they may come and go while it runs. */
  #animated: readonly Animated[] = [];

  constructor(_host: ServiceHost, context: ServiceContext) {
    this.#context = context;
  }

  add(item: Animated): void {
    this.#animated = [...this.#animated, item];
  }

  remove(item: Animated): void {
    this.#animated = this.#animated.filter((other) => other !== item);
  }

  update(dt: number): void {
    const animated = this.#animated;
    const passed = this.#context.isPaused ? 0 : dt;
    for (let i = 0; i < animated.length; i++) animated[i].advance(passed);
  }
}

export function animatorOf(host: ServiceHost): Animator {
  return host.use(Animator);
}
