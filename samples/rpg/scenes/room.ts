import {
  type AnimatedSprite,
  button,
  Entity,
  fade,
  type Graphics,
  image,
  keepPresses,
  label,
  ParticleEmitter,
  type Point,
  progressBar,
  type Rect,
  row,
  Sprite,
  Stage,
  TouchControls,
  World,
} from "greenroom-engine";
import type { MapObject, TileMap } from "greenroom-engine/tiled";
import { ScreenControls } from "../../shared/controls.js";
import type { FoeKind } from "../rules/fight.js";
import { armourOf, HAND, ITEMS, type ItemId, MOST_HEALTH, powerOf } from "../rules/items.js";
import { STORY, type Teller } from "../story.js";
import { figure, loadLand } from "../view/land.js";
import { GOLD, NIGHT, OUTLINE, RED } from "../view/style.js";
import { whirl } from "../view/whirl.js";
import { Wren } from "../wren.js";
import { Screen } from "./screen.js";

const REACH = 24;
/** As at the rim of the picture "gloom". */
const DARK = "#140f20b4";
const PORTRAITS: Record<string, string> = {
  Gran: "gran-0",
  Marl: "baker-0",
  Odo: "smith-0",
  Pip: "pip-0",
  Mutton: "sheep-0",
  "Rat King": "king-0",
};

/** Any map: the town, a house or the cave. `at` is a place, or the name of a spot in the map. */
export class Room extends Screen<{ id: string; at: string | Point }> implements Teller {
  override touchActions = ["moveX", "moveY", "use", "menu"];
  map!: TileMap;
  wren!: Wren;
  /** While a part of the story runs, Wren stands still. */
  isBusy = false;

  readonly #usable: { at: Point; use(): Promise<void> }[] = [];
  readonly #health = progressBar(1, { color: RED, width: 40, label: "Health" });
  readonly #bag = button("Bag [I]", () => this.#openBag());
  #hint!: Sprite;
  readonly #dusk = { alpha: 0 };

  override async load(): Promise<void> {
    [this.map] = await Promise.all([loadLand(this, this.args.id), super.load()]);
  }

  override activate(): void {
    const { map, journal } = this;
    const { id, at } = this.args;
    const world = this.use(World);
    const start = typeof at === "string" ? map.find({ class: "spot" }).filter(({ name }) => name === at)[0] : at;
    this.wren = world.spawn(Wren, start.x, start.y, this.atlas);
    world.collide(this.wren, map.collision({ solid: { layer: "Solid" } }), { response: "solid" });
    world.follow(this.wren, { bounds: map.bounds, smoothing: 0.08 });
    const { door } = map.spawn({
      door: (object) => this.#addDoor(object),
      foe: (object) => journal.did(object.name) || this.#addFoe(object),
      find: (object) => this.#addFind(object),
      person: (object) => this.#addUsable(object, () => STORY[object.name](this), object.name),
      thing: (object) => this.#addUsable(object, () => STORY[object.name](this)),
    });
    this.scenes.preloadAll(
      "room",
      door.map((next) => ({ id: next, at: id })),
    );

    this.#hint = this.use(Stage).add(new Sprite(this.atlas.frame("hint"), { z: 1, visible: false }));
    const name = label(`${map.data.properties.title}`, { outline: OUTLINE });
    this.widgets.add(row([image(this.atlas.frame("heart")), this.#health, name], { gap: 3 }), { anchor: "top-left" });
    this.widgets.add(this.#bag, { anchor: "top-right" });
    keepPresses(this.input, ["menu"]);
    this.timers.every(1, () => this.#savePlace());
    this.#savePlace();
    this.#refresh();
    if (!journal.did("woken")) this.timers.after(0.6, () => this.#run(() => STORY.gran(this)));
  }

  override resume(): void {
    this.#refresh();
  }

  #refresh(): void {
    this.#health.value = this.journal.save.value.health / MOST_HEALTH;
    this.chimes.loop(this.map.data.properties.dark ? "hollow" : "village");
  }

  override cover(): void {
    this.#hint.visible = false;
  }

  override fixedUpdate(): void {
    const { input, wren, isBusy } = this;
    wren.walk(isBusy ? 0 : input.axis("moveX"), isBusy ? 0 : input.axis("moveY"));
    const near = isBusy ? undefined : this.#usable.find(this.#isNear);
    // The on-screen controls have a button of their own for it.
    this.#bag.visible = !this.app.use(ScreenControls).isShown;
    this.#bag.text = input.lastDevice === "gamepad" ? "Bag [Y]" : "Bag [I]";
    this.#hint.visible = !!near;
    this.#hint.x = near?.at.x ?? 0;
    this.#hint.y = (near ? Math.min(near.at.y, wren.y) : 0) - 25 + (Math.floor(this.age * 3) % 2);
    if (near && input.pressed("use")) this.#run(near.use);
    else if (input.pressed("menu")) this.#openBag();
  }

  override draw(g: Graphics): void {
    const { bounds, data } = this.map;
    if (this.#dusk.alpha)
      g.rect(bounds.x, bounds.y, bounds.width, bounds.height, "#ffa878", {
        blend: "multiply",
        alpha: this.#dusk.alpha,
      });
    if (!data.properties.dark) return;
    const { drawX: x, drawY: y } = this.wren;
    g.sprite(this.atlas.frame("gloom"), x, y);
    // The rest of the dark, in four leaves round the lantern's light.
    g.rect(x - 999, y - 999, 1998, 919, DARK);
    g.rect(x - 999, y + 80, 1998, 919, DARK);
    g.rect(x - 999, y - 80, 919, 160, DARK);
    g.rect(x + 80, y - 80, 919, 160, DARK);
  }

  /** Where a touch control lies, for the play script. */
  touchBounds(name: string): Rect | undefined {
    return this.app.use(TouchControls).bounds(name);
  }

  async say(who: string, ...pages: string[]): Promise<void> {
    await this.scenes.push("dialogue", { args: { who, picture: PORTRAITS[who], pages } });
  }

  async give(deed: string, ...items: ItemId[]): Promise<void> {
    this.journal.note(deed, ...items);
    for (const item of items) {
      const { name, about } = ITEMS[item];
      this.chimes.play("found");
      await this.scenes.push("dialogue", {
        args: { who: "", picture: item, pages: [`You got the *${name}*! ${about}`] },
      });
    }
  }

  async ringBell(): Promise<void> {
    const stage = this.use(Stage);
    const fold = this.map.object("flock");
    this.chimes.play("bell");
    this.use(World).cameras[0].shake(2, 1.5);
    this.tweens.to(this.#dusk, { alpha: 0.7 }, { duration: 3 });
    stage.add(
      new ParticleEmitter(this.atlas.frame("spark"), {
        x: fold.x,
        y: fold.y - 76,
        z: 1,
        rate: 24,
        life: [1, 2],
        speed: [15, 45],
        colors: ["white", GOLD],
        alphas: [1, 1, 0],
      }),
    );
    for (let i = 0; i < 12; i++) {
      const side = i % 2 ? 1 : -1;
      const y = fold.y - 26 + (i >> 1) * 9;
      const sheep = stage.add(
        Object.assign(figure(this.atlas, "sheep"), { x: fold.x + side * 260, y, flipX: side > 0, speed: 0.6 }),
      );
      this.tweens.to(sheep, { x: fold.x + side * (20 + ((i * 17) % 44)) }, { duration: 2.4 + (i % 5) * 0.3 });
    }
    await this.timers.delay(4);
    await this.say("Pip", "...ten, eleven, twelve. That's *all of them*!");
    await this.say("", "That night the whole of Thistledown counted sheep, and slept very well. *THE END*");
    this.journal.save.clear();
    await this.scenes.loadAndActivate("main", { transition: fade({ duration: 2, color: NIGHT }) });
  }

  readonly #isNear = ({ at }: { at: Point }): boolean =>
    Math.max(Math.abs(at.x - this.wren.x), Math.abs(at.y - this.wren.y)) < REACH;

  /** Runs one part of the story at a time. */
  async #run(part: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    await part();
    this.isBusy = false;
  }

  #openBag(): void {
    this.#run(async () => {
      if ((await this.scenes.push("bag")) !== "quit") return;
      this.#storePlace();
      await this.scenes.loadAndActivate("main", { transition: fade({ color: NIGHT }) });
    });
  }

  #savePlace(): void {
    if (!this.isBusy) this.#storePlace();
  }

  #storePlace(): void {
    const { x, y } = this.wren;
    const { place } = this.journal.save.value;
    if (place?.id === this.args.id && place.x === x && place.y === y) return;
    this.journal.save.update((data) => {
      data.place = { id: this.args.id, x, y };
    });
  }

  #addTrigger({ x, y }: Point, size: number, onTouch: () => Promise<unknown>): Entity {
    const entity = this.use(World).spawn(Entity, x, y);
    entity.addCollider({ width: size, height: size });
    this.use(World).collide(this.wren, entity, { onBegin: () => void this.#run(onTouch) });
    return entity;
  }

  /** Returns the room that it leads to. */
  #addDoor(door: MapObject): string {
    this.#addTrigger(door, 8, async () => {
      if (door.name !== "cave" || this.journal.has("lantern")) {
        return this.scenes.loadAndActivate("room", {
          args: { id: door.name, at: this.args.id },
          transition: fade({ duration: 0.4, color: NIGHT }),
        });
      }
      this.wren.teleport(door.x, door.y + 16);
      return this.say("", "It is far too dark in there. You need *a light*.");
    });
    return door.name;
  }

  #addUsable(at: MapObject, use: () => Promise<void>, look?: string): AnimatedSprite | undefined {
    this.#usable.push({ at, use });
    if (!look) return undefined;
    const solid = this.map.tileLayer("Solid");
    solid.set(solid.columnAt(at.x), solid.rowAt(at.y), solid.gid(0, 0));
    return this.use(World).spawn(Entity, at.x, at.y).attach(figure(this.atlas, look));
  }

  #addFind(at: MapObject): void {
    const isChest = at.string("look") === "chest";
    const isTaken = (): boolean => this.journal.did(at.name);
    const use = async (): Promise<void> => {
      if (isTaken()) return this.say("", isChest ? "Only a moth." : "One glowcap is plenty.");
      if (isChest) sprite?.play("chest-open");
      await this.give(at.name, at.string("item") as ItemId);
    };
    const sprite = this.#addUsable(at, use, isChest && isTaken() ? "chest-open" : at.string("look"));
  }

  #addFoe(at: MapObject): void {
    const kind = at.string("kind") as FoeKind;
    const foe = this.#addTrigger(at, 18, async () => {
      if (kind === "king")
        await this.say("Rat King", "Every evening, DONG, DONG, right over my bed! It's my *sceptre* now, shepherd.");
      if (!(await this.#fight(kind))) return;
      foe.destroy();
      if (kind !== "king") return this.journal.note(at.name);
      await this.give(at.name, "clapper");
      await this.say("Rat King", "Oh, take it. I'll stuff my ears with wool.");
    });
    foe.attach(figure(this.atlas, kind));
  }

  /** Returns whether Wren won. */
  async #fight(kind: FoeKind): Promise<boolean> {
    const { save } = this.journal;
    const { bag, health } = save.value;
    const hero = { health, power: powerOf(bag), armour: armourOf(bag), buns: bag.filter((it) => it === "bun").length };
    const outcome = await this.scenes.push("battle", { args: { kind, hero, weapon: bag[HAND] }, transition: whirl });
    if (!outcome) return false;
    save.update((data) => {
      data.health = outcome.health || MOST_HEALTH;
      for (let i = 0; i < outcome.bunsEaten; i++) data.bag[data.bag.indexOf("bun")] = null;
    });
    this.#refresh();
    // Back to where the last save was made, which is clear of the foe.
    if (outcome.end === "fled" && save.value.place) this.wren.teleport(save.value.place.x, save.value.place.y);
    if (outcome.end === "lost") {
      await this.scenes.loadAndActivate("room", {
        args: { id: "home", at: "bed" },
        transition: fade({ color: NIGHT }),
      });
      this.scenes.push("dialogue", {
        args: {
          who: "Gran",
          picture: PORTRAITS.Gran,
          pages: ["Odo carried you home. When they rear up to lunge, *guard*!"],
        },
      });
    }
    return outcome.end === "won";
  }
}
