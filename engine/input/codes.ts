import { GreenroomError } from "../core/error.js";

const DIRECTIONS = "Up Down Left Right";

/** Codes of keys that few keyboards have are taken on trust. */
const RARE_KEY = /^(F\d\d?$|(Numpad|Intl|Lang|Media|Audio|Browser|Launch|Kana)[A-Z\d]|(Non)?Convert$)/;

function prefixed(prefix: string, names: string): string[] {
  return names.split(" ").map((name) => prefix + name);
}

/** In the order of the bits of `PointerEvent.buttons`. */
export function pointerCodes(): string[] {
  return ["Pointer", "MouseRight", "MouseMiddle"];
}

/** The 17 buttons of the standard mapping in its order, then four directions for each stick. */
export function gamepadCodes(): string[] {
  return [
    ...prefixed("Gamepad", `A B X Y LB RB LT RT Back Start LS RS ${DIRECTIONS} Home`),
    ...prefixed("LeftStick", DIRECTIONS),
    ...prefixed("RightStick", DIRECTIONS),
  ];
}

function commonCodes(): string[] {
  return [
    ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"].map((key) => (key < "A" ? "Digit" : "Key") + key),
    ...prefixed("Arrow", DIRECTIONS),
    ...prefixed("", "Shift Control Alt Meta Bracket").flatMap((key) => prefixed(key, "Left Right")),
    ...prefixed(
      "",
      "Space Enter Escape Tab Backspace Delete Insert Home End PageUp PageDown Minus Equal Comma Period Slash Backslash Semicolon Quote Backquote CapsLock NumLock ScrollLock Pause PrintScreen ContextMenu",
    ),
    ...pointerCodes(),
    ...gamepadCodes(),
  ];
}

export function isCode(code: string): boolean {
  return RARE_KEY.test(code) || commonCodes().includes(code);
}

/** Throws `BAD_BINDING` with the nearest real code. `where` begins the message. */
export function checkCode(where: string, code: string): string {
  if (isCode(code)) return code;
  const typed = String(code)
    .toLowerCase()
    .replace(/^ $/, "space")
    .replace("ctrl", "control")
    .replace(/^mouse(left)?$/, "pointer");
  // Keys come first in the list, so "a" finds KeyA and "left" ArrowLeft.
  const find = (test: (known: string) => boolean): string | undefined =>
    commonCodes().find((known) => test(known.toLowerCase()));
  const near =
    find((known) => known === typed || known.replace(/^(key|digit|arrow)/, "") === typed) ??
    find((known) => known.startsWith(typed));
  const fix = near ? `Did you mean "${near}"?` : 'Use a KeyboardEvent.code, "Pointer", "GamepadA" or the like.';
  throw new GreenroomError("BAD_BINDING", `${where}: "${code}" is no key or button. ${fix}`);
}
