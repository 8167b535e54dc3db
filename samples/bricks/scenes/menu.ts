import { type Button, button, type Scene } from "greenroom-engine";
import { Jukebox } from "../sound/jukebox.js";

/** A button that clicks. Its text is also its id, by which tests find it. */
export function menuButton(scene: Scene, text: string, onClick: () => unknown): Button {
  const jukebox = scene.app.use(Jukebox);
  const click = (): unknown => {
    jukebox.play("click", 5);
    return onClick();
  };
  return button(text, click, { id: text, onFocus: () => jukebox.play("click") });
}
