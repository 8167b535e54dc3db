import type { Input } from "./input.js";

/**
 * Keeps the presses of these actions that fall in a load or a transition, when no scene receives, and gives the scene
 * one press of each as it begins to receive. It suits a pause button. Call it in `load` or `activate`; a later call
 * replaces the list.
 */
export function keepPresses(input: Input, actions: readonly string[]): void {
  const { state, view, owner } = input;
  const groups = [...new Set(actions)].map((action) => state.bindings.action(owner.label, action));
  input.catchUp = (): void => {
    const codes = [...state.unheard.values()].filter((hold) => state.shows(hold, input)).map(({ code }) => code);
    for (const group of groups) {
      if (!state.bindings.groups[group].some((code) => codes.includes(code))) continue;
      view.buttons[group].add(true);
      if (!view.isDown(group)) view.buttons[group].add(false);
    }
  };
}
