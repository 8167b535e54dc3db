import {
  button,
  column,
  type Graphics,
  grid,
  type ItemSlot,
  itemSlot,
  label,
  progressBar,
  row,
} from "greenroom-engine";
import { type Hint, hintFor } from "../../shared/hints.js";
import { fillScreen } from "../../shared/screen.js";
import {
  armourOf,
  BUN_HEALS,
  canMove,
  FIRST_POCKET,
  HAND,
  HEAD,
  ITEMS,
  MOST_HEALTH,
  move,
  PLACES,
  powerOf,
} from "../rules/items.js";
import { GOLD, NIGHT, RED, stressed } from "../view/style.js";
import { Screen } from "./screen.js";

const SIDE = { width: 24, height: 24 };
const PLACE_NAMES = ["Hand", "Head"];
const HOW_TO_CARRY: Hint = {
  keyboard: "Enter lifts and drops",
  gamepad: "A lifts and drops",
  touch: "Drag to wear, eat or mix",
};

/** The widgets report drops. The save is changed, and the widgets then show the save. */
export class Bag extends Screen<void, "quit" | undefined> {
  override isOverlay = true;

  readonly #slots = Array.from({ length: PLACES }, (_, place) => this.#makeSlot(place));
  readonly #health = progressBar(1, { color: RED, width: 56, label: "Health" });
  readonly #numbers = label("", { align: "left" });
  readonly #news = label("", { color: GOLD, announce: true });

  override activate(): void {
    const { save } = this.journal;
    const wren = itemSlot(this.atlas.frame("wren-face"), {
      ...SIDE,
      id: "wren",
      label: "Wren",
      accepts: (from: number) => save.value.bag[from] === "bun" && save.value.health < MOST_HEALTH,
      onDrop: (from: number) => this.#eat(from),
    });
    const worn = [this.#slots[HAND], this.#slots[HEAD], wren].map((slot, i) =>
      column([slot, label(PLACE_NAMES[i] ?? "Wren")], { gap: 0 }),
    );
    const panel = column(
      [
        row([...worn, column([this.#health, this.#numbers], { gap: 2, align: "start" })], { gap: 4, align: "start" }),
        grid(this.#slots.slice(FIRST_POCKET), { columns: 5, gap: 4, align: "center" }),
        this.#news,
        row([
          button("Close", () => this.close(), { id: "close", height: 18, grow: 1 }),
          button("Quit to title", () => this.close("quit"), { id: "quit", height: 18 }),
        ]),
      ],
      { panel: true },
    );
    this.#news.text = hintFor(this.input, HOW_TO_CARRY);
    this.#show();
    this.widgets.add(panel, { onCancel: () => this.close() });
    this.widgets.focus(this.#slots[FIRST_POCKET]);
  }

  override update(): void {
    if (this.input.pressed("menu")) this.close();
  }

  override drawUi(g: Graphics): void {
    fillScreen(g, this.app.display, NIGHT, 0.63);
  }

  #makeSlot(to: number): ItemSlot {
    const accepts = (from: number): boolean => canMove(this.journal.save.value.bag, from, to);
    return itemSlot(undefined, { ...SIDE, id: `place-${to}`, accepts, onDrop: (from: number) => this.#move(from, to) });
  }

  #move(from: number, to: number): void {
    this.journal.save.update(({ bag }) => {
      const made = move(bag, from, to);
      if (made) this.#news.text = `You made a ${ITEMS[made].name}!`;
      this.chimes.play(made ? "found" : "place");
    });
    this.#show();
  }

  #eat(from: number): void {
    this.journal.save.update((data) => {
      data.bag[from] = null;
      data.health = Math.min(MOST_HEALTH, data.health + BUN_HEALS);
    });
    this.#news.text = "Sticky, and very good.";
    this.chimes.play("found");
    this.#show();
  }

  #show(): void {
    const { bag, health } = this.journal.save.value;
    for (const [place, slot] of this.#slots.entries()) {
      const id = bag[place] ?? undefined;
      slot.source = id && this.atlas.frame(id);
      slot.drag = id && place;
      slot.label = `${PLACE_NAMES[place] ?? "Pocket"}: ${id ? ITEMS[id].name : "empty"}`;
      slot.tooltip = id && stressed(`*${ITEMS[id].name}*\n${ITEMS[id].about}`);
    }
    this.#health.value = health / MOST_HEALTH;
    this.#numbers.text = `Health ${health}\nPower ${powerOf(bag)}\nArmour ${armourOf(bag)}`;
  }
}
