// The game whose bundle has a size limit: two scenes, a sprite and a crossfade.
import { Application, crossfade, type Graphics, Scene, type Texture } from "greenroom-engine";

interface Game {
  main: Title;
  level: Level;
}

class Title extends Scene<Game> {
  override update(): void {
    if (this.input.pressed("start")) this.scenes.loadAndActivate("level", { transition: crossfade({ duration: 0.5 }) });
  }
}

class Level extends Scene<Game> {
  private ship?: Texture;

  override async load(): Promise<void> {
    this.ship = await this.assets.texture("ship.png");
  }

  override draw(g: Graphics): void {
    if (this.ship) g.sprite(this.ship, 320, 180, { rotation: this.age });
  }
}

const canvas = document.body.appendChild(document.createElement("canvas"));
const app = new Application<Game>({ canvas, width: 640, height: 360, actions: { start: ["Enter"] } });
app.scenes.register("main", Title).register("level", Level);
app.start();
