import type { AppOptions, Scene } from "../index.js";
import type { CreateGame } from "../testing/index.js";
import { bootGlue, GlueCircle, GlueScreen, type GlueScreens } from "./index.js";

interface Game extends GlueScreens {
  title: Scene<Game>;
  "Screens\\Level1": Level;
}

class Level extends GlueScreen<Game, { lives: number }> {
  lives = 0;
}

class Other extends GlueScreen<Game> {}

((options: AppOptions) => bootGlue("Game.gluj", options)) satisfies CreateGame<GlueScreens>;

const app = await bootGlue<Game>("Game.gluj", { screens: { "Screens\\Level1": Level, "screens/other": Other } });
app.start();
app.start({ scene: "Screens\\Level1", args: { lives: 3 } });
app.scenes.loadAndActivate("Screens\\Any");
app.scenes.loadAndActivate(app.project.sceneName("screens/any"));
app.scenes.get("Screens\\Level1")?.lives satisfies number | undefined;
app.scenes.get("Screens\\Any")?.object("Ring", GlueCircle).Radius satisfies number | undefined;
// @ts-expect-error: the prefix is required
app.scenes.loadAndActivate("Level1");
// @ts-expect-error: this screen needs args
app.scenes.loadAndActivate("Screens\\Level1");
// @ts-expect-error: so it does at the start
app.start({ scene: "Screens\\Level1" });
// @ts-expect-error: the game names another class for this screen
bootGlue<Game>("Game.gluj", { screens: { "Screens\\Level1": Other } });
// @ts-expect-error: an entity's class extends GlueEntity
bootGlue("Game.gluj", { entities: { "Entities\\Bat": Other } });
