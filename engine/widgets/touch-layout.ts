import type { Rect } from "../core/geometry.js";
import { Polygon } from "../graphics/polygon.js";
import { type Anchor, anchorIndex, pin } from "./anchor.js";

/** How one action or axis is shown on a touch screen. A stick takes its place from its first axis that has one. */
export interface TouchOptions {
  /** On a button. Default: the action's name, or an arrow for `left`, `right`, `up` and `down`. */
  label?: string;
  /** Puts it at this part of the visible screen, in place of its default position. */
  anchor?: Anchor;
  /** Moves it right and down, in logical pixels. */
  x?: number;
  y?: number;
  radius?: number;
  /** Which way an axis runs. Default: vertical if it is called `y`, `moveY`, `move_y`, `vertical` or the like. */
  direction?: "horizontal" | "vertical";
}

/** @internal A button or a stick on the screen. */
export interface Pad {
  /** The same for the same control in another scene. */
  readonly key: string;
  readonly action: string | undefined;
  /** A stick's horizontal and vertical axis. */
  readonly axes: readonly (string | undefined)[];
  readonly label: string;
  /** An arrow that is drawn in place of the label. */
  readonly arrow: Polygon | undefined;
  readonly box: Rect;
  /** How many fingers are on it. */
  fingers: number;
  /** A stick's knob from its centre, in whole pixels. */
  knobX: number;
  knobY: number;
}

const VERTICAL = /(^|[^a-zA-Z])y$|Y$|[vV]ert/;

/** @internal Places sticks and arrows under the left thumb, other buttons under the right, and pause in a corner. */
export function layOutPads(
  actions: readonly string[],
  axes: readonly string[],
  options: ReadonlyMap<string, TouchOptions>,
  screen: Readonly<Rect>,
): Pad[] {
  // The radius of a button. Default distances are multiples of it.
  const unit = Math.min(screen.width / 14, screen.height / 11);
  const pads: Pad[] = [];
  const put = (names: (string | undefined)[], corner: Anchor, x: number, y: number, size: number): Rect => {
    const own: TouchOptions = Object.assign({}, ...names.map((name) => name && options.get(name)).reverse());
    const width = 2 * Math.round(own.radius ?? size * unit);
    const box = { x: 0, y: 0, width: width | 0, height: width | 0 };
    pin(box, screen, anchorIndex("The anchor", own.anchor ?? corner), unit / 2);
    box.x += Math.round((own.anchor ? 0 : x * unit) + (own.x ?? 0)) | 0;
    box.y += Math.round((own.anchor ? 0 : y * unit) + (own.y ?? 0)) | 0;
    return box;
  };
  const rest = { action: undefined, axes: [], label: "", arrow: undefined, fingers: 0, knobX: 0, knobY: 0 };

  const isVertical = (name: string): boolean => {
    const direction = options.get(name)?.direction;
    return direction ? direction === "vertical" : VERTICAL.test(name);
  };
  const across = axes.filter((name) => !isVertical(name));
  const down = axes.filter(isVertical);
  const sticks = Math.max(across.length, down.length);
  for (let i = 0; i < sticks; i++) {
    const pair = [across[i], down[i]];
    const box = put(pair, i % 2 ? "bottom-right" : "bottom-left", 0, -4.2 * (i >> 1), 1.8);
    pads.push({ ...rest, key: `stick ${pair}`, axes: pair, box });
  }

  const arrows: Record<string, number[]> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
  const isCross = actions.includes("up") || actions.includes("down");
  let [thumbs, corners] = [0, 0];
  for (const action of actions) {
    const label = options.get(action)?.label;
    const [dx, dy] = Object.hasOwn(arrows, action) ? arrows[action] : [];
    let box: Rect;
    if (dx !== undefined) {
      const lift = sticks ? -4.2 : 0;
      box = put([action], "bottom-left", (dx + 1) * (isCross ? 1.6 : 1.2), lift + (isCross ? (dy - 1) * 1.6 : 0), 1);
    } else if (/^(pause|menu|back)$/.test(action)) box = put([action], "top-right", -2 * corners++, 0, 0.8);
    else {
      // Two to a line, the second a little lower, as on a gamepad.
      const [side, line] = [thumbs % 2, thumbs++ >> 1];
      box = put([action], "bottom-right", -2.3 * side, (sticks > 1 ? -4.2 : 0) - 2.3 * line - (side ? 0 : 0.8), 1);
    }
    const arrow = dx === undefined || label !== undefined ? undefined : triangle(box, dx, dy);
    pads.push({ ...rest, key: `button ${action}`, action, label: label ?? action, arrow, box });
  }
  return pads;
}

function triangle({ x, y, width }: Rect, dx: number, dy: number): Polygon {
  const corner = (along: number, aside: number): number[] => [
    x + width * (0.5 + along * dx - aside * dy),
    y + width * (0.5 + along * dy + aside * dx),
  ];
  return new Polygon([...corner(0.22, 0), ...corner(-0.14, 0.2), ...corner(-0.14, -0.2)]);
}
