import {
  blur,
  button,
  Entity,
  type Graphics,
  pixelFont,
  Scene,
  Sprite,
  Stage,
  type Texture,
  vignette,
  Widgets,
  World,
} from "../../engine/index.js";

export interface Game {
  main: Home;
  room: Room;
  overlay: Overlay;
  waiting: Waiting;
}

/** Where the soak starts and ends. It stands still, so that its picture can be compared. */
export class Home extends Scene<Game> {
  override async load(): Promise<void> {
    this.use(Stage).add(new Sprite(await this.assets.texture("red.png"), { x: 8, y: 12 }));
    this.effects.add(vignette());
  }

  override draw(g: Graphics): void {
    g.rect(16, 0, 16, 24, "#048");
    g.text(pixelFont, "Hi", 18, 8);
  }
}

/** Fills the screen with its file, and owns one of most things. */
export class Room extends Scene<Game, { file: string }> {
  #texture!: Texture;

  override async load(): Promise<void> {
    const target = this.gpu.target({ width: 4, height: 4, depth: true });
    this.createPipeline({ target, clear: "#fff" });
    this.listen(document, "selectionchange", () => {});
    this.#texture = await this.assets.texture(this.args.file);
  }

  override activate(): void {
    const texture = this.#texture;
    const corner = this.use(Stage).add(new Sprite(texture, { scale: 0.25 }));
    this.use(World).spawn(Entity, 0, 0).velocity.x = 1;
    this.tweens.to(corner, { rotation: 1 }, { duration: 1 });
    this.timers.every(0.05, () => {});
    this.listen(window, "resize", () => {});
    this.createPipeline({ linger: 0.3, draw: ({ g }) => g.sprite(texture, 0, 0, { scale: 0.25 }) });
  }

  override draw(g: Graphics): void {
    g.sprite(this.#texture, 16, 12, { scale: 4 });
  }
}

export class Overlay extends Scene<Game> {
  override isOverlay = true;

  override activate(): void {
    if (this.random.chance(0.1)) this.effectsBelow.add(blur());
    this.use(Widgets).add(
      button("Go", () => {}),
      { focus: true },
    );
  }
}

export class Waiting extends Scene<Game> {
  override draw(g: Graphics): void {
    g.rect(0, 0, 32, 24, "#444");
  }
}
