import type { Desk } from "./desk.js";
import type { Projector } from "./projector.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** The frames of a step with Shift. */
const STRIDE = 60;

/** Works a projector from the keyboard, and from the buttons and the timeline of a desk. */
export function connectControls(projector: Projector, desk: Desk): void {
  const show = (frame: number): void => {
    projector.isPlaying = false;
    projector.seek(frame);
  };
  const step = (sign: number) => (event: MouseEvent | KeyboardEvent) =>
    show(projector.frame + sign * (event.shiftKey ? STRIDE : 1));
  const earlier = (): void => show(projector.marks.all.findLast(({ frame }) => frame < projector.frame)?.frame ?? 0);
  const later = (): void => show(projector.marks.all.find(({ frame }) => frame > projector.frame)?.frame ?? Infinity);
  const toggle = (): void => projector.toggle();
  const shift = (by: number, atEnd?: number) => (): void => {
    projector.speed = SPEEDS[SPEEDS.indexOf(projector.speed) + by] ?? atEnd ?? projector.speed;
  };

  const keys = new Map<string, (event: KeyboardEvent) => void>([
    [" ", toggle],
    ["ArrowLeft", step(-1)],
    ["ArrowRight", step(1)],
    ["ArrowUp", earlier],
    ["ArrowDown", later],
    ["Home", () => show(0)],
    ["End", () => show(Infinity)],
    ["-", shift(-1)],
    ["+", shift(1)],
    ["=", shift(1)],
  ]);
  const onKey = (event: KeyboardEvent): void => {
    // The game would keep Tab and Enter from the buttons, if it has a use for them.
    event.stopImmediatePropagation();
    const act = event.ctrlKey || event.metaKey || event.altKey ? undefined : keys.get(event.key);
    if (!act) return;
    event.preventDefault();
    if (event.type === "keydown") act(event);
  };
  // Firefox clicks a focused button as Space is let go.
  for (const type of ["keydown", "keyup"] as const) addEventListener(type, onKey, true);

  const buttons = { earlier, back: step(-1), play: toggle, on: step(1), later, speed: shift(1, SPEEDS[0]) };
  for (const [id, act] of Object.entries(buttons)) desk.part(id).onclick = act;
  desk.part("flags").onclick = ({ target }): void => show(Number((target as HTMLButtonElement).value));
  const slider = desk.part<HTMLInputElement>("slider");
  slider.oninput = (): void => show(slider.valueAsNumber);
  slider.onpointermove = ({ offsetX }): void => {
    const at = Math.round((offsetX / slider.clientWidth) * projector.last);
    const scene = projector.marks.all.findLast(({ frame, kind }) => kind === "scene" && frame <= at);
    slider.title = `Frame ${at}${scene ? `, in ${scene.label}` : ""}`;
  };
}
