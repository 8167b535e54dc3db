import type { Point } from "../../core/geometry.js";
import type { Random } from "../../core/random.js";
import { pointerCodes } from "../../input/codes.js";
import type { Act } from "./move.js";
import type { Offer, Sight } from "./sight.js";

/** What players type, by design or by accident. `\b` deletes a character. */
const TEXTS = ["Ada", "a", "0", "7", "-1", "1e999", " ", "%s {0} $&", '<b>"&', "constructor", "é́👩‍👩‍👧 שלום"];
const ANY_KEYS = ["KeyJ", "KeyA", "Space", "Enter", "Escape", "ArrowLeft", "Digit1", "ShiftLeft", "GamepadA"];
/** However many widgets there are, together they weigh no more than this many actions. */
const MOST_WIDGETS = 10;

/** The name of a click anywhere. */
export const POINTER = "the pointer";

/** Something that can be done now. */
export interface Choice {
  /** The same from one look to the next, so that what it did can be remembered. */
  readonly name: string;
  /** 1 for an action that the scene reads. */
  readonly weight: number;
  act(): Act;
}

/** Lists what a player could do. An action that the scene has not read is tried too, but seldom. */
export function choicesIn(sight: Sight, random: Random): Choice[] {
  const choices = new Map<string, Choice>();
  const add = (name: string, weight: number, act: () => Act): void => {
    if (weight > (choices.get(name)?.weight ?? 0)) choices.set(name, { name, weight, act });
  };
  const press = (code: string): Act =>
    pointerCodes().includes(code) ? point(sight, random, code) : { type: "press", code };

  for (const { codes, isRead } of sight.buttons) {
    const usual = codes.find((code) => !pointerCodes().includes(code)) ?? codes[0];
    if (usual) add(usual, isRead ? 1 : 0.03, () => press(random.chance(0.85) ? usual : random.pick(codes)));
  }
  for (const code of sight.menuKeys) add(code, code === "Escape" ? 0.6 : 0.1, () => press(code));
  if (sight.wantsAnyKey) add("any key", 8, () => press(random.pick(ANY_KEYS)));
  for (const offer of sight.widgets) {
    add(`${offer.name} ${offer.nth}`, Math.min(1, MOST_WIDGETS / sight.widgets.length), () =>
      work(offer, sight, random),
    );
  }

  // No seam tells whether a scene reads the pointer, but one that reads little else probably does.
  const reads = sight.buttons.filter(({ isRead }) => isRead).length + sight.widgets.length;
  add(POINTER, 6 / (1 + reads * 2), () => point(sight, random, "Pointer"));
  if (sight.usesWheel || sight.widgets.length > MOST_WIDGETS) {
    add("the wheel", 0.5, () => ({
      type: "wheel",
      at: anywhere(sight, random),
      delta: random.pick([-600, -100, 100, 600]),
    }));
  }
  add("a wait", 0.4, () => ({ type: "wait" }));
  add("the window", 0.02, () => ({ type: "blur" }));
  return [...choices.values()];
}

function work({ name, nth, use, canLift }: Offer, { widgets }: Sight, random: Random): Act {
  const act: Act = { type: "widget", target: { name, nth }, along: 0.5 };
  const targets = widgets.filter(({ takesDrops }) => takesDrops);
  if (canLift && targets.length > 0 && random.chance(0.7)) {
    const onto = random.pick(targets);
    return { ...act, onto: { name: onto.name, nth: onto.nth } };
  }
  if (use === "slide") return { ...act, along: random.pick([0, 1, random.int(0, 100) / 100]) };
  if (use === "click") return act;
  const text = random.chance(0.1) ? "W".repeat(200) : random.chance(0.1) ? "" : random.pick(TEXTS);
  return { ...act, text: !text || random.chance(0.4) ? `${"\b".repeat(250)}${text}` : text };
}

function point(sight: Sight, random: Random, code: string): Act {
  const at = anywhere(sight, random);
  if (code !== "Pointer") return { type: "point", code, at };
  if (random.chance(0.05)) return { type: "point", code: "Move", at };
  const to = random.chance(0.15) ? { to: anywhere(sight, random) } : {};
  return { type: "point", code, at, ...to, ...(random.chance(0.1) && { isTouch: true }) };
}

/** Where the game has something, or at an edge, or anywhere at all. */
function anywhere({ area, spots }: Sight, random: Random): Point {
  const right = area.x + area.width - 1;
  const bottom = area.y + area.height - 1;
  const shown = spots.filter(({ x, y }) => x >= area.x && x <= right && y >= area.y && y <= bottom);
  const along = (from: number, to: number): number =>
    random.chance(0.03) ? random.pick([from, to]) : random.range(from, to);
  const isAimed = random.chance(Math.min(shown.length / 10, 0.4));
  const { x, y } = isAimed ? random.pick(shown) : { x: along(area.x, right), y: along(area.y, bottom) };
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}
