import type { Input } from "./input.js";

/**
 * Keeps the presses of these actions that fall in a scene change, from its request to the end of its transition, and
 * gives the scene one press of each as it begins to receive. It suits a pause button. Call it in `load` or `activate`;
 * a later call replaces the list.
 */
export function keepPresses(input: Input, actions: readonly string[]): void {
  const { state, view, owner } = input;
  const groups = [...new Set(actions)].map((action) => state.bindings.action(owner.label, action));
  input.catchUp = (): void => {
    const missed = [...state.pressesInChange.values()].filter(
      (hold) => !hold.audience.includes(input) && !state.isHidden(hold, input),
    );
    for (const group of groups) {
      if (!missed.some(({ code }) => state.bindings.groups[group].includes(code))) continue;
      view.buttons[group].add(true);
      if (!view.isDown(group)) view.buttons[group].add(false);
    }
  };
}
