import type { Application } from "../../app/application.js";
import type { ChromeGame } from "../chrome/chrome-game.js";
import { GifWriter } from "./gif-writer.js";

/** A GIF counts in hundredths of a second, so three frames at 60 Hz are the fewest that it can time exactly. */
const STRIDE = 3;
const DELAY_MS = 50;
const WIDTH = 640;
const HEIGHT = 360;

/** Films all that a game is stepped through from now on. The function that it gives ends the GIF. */
export function film(game: ChromeGame): () => Promise<Uint8Array> {
  const gif = new GifWriter(WIDTH, HEIGHT);
  let frames = 0;
  /** The game's frame count at the latest picture. */
  let shotAt = 0;
  let picture: Uint8Array | undefined;
  const shoot = async (isLast = false): Promise<void> => {
    shotAt = frames;
    // A script may lose the context on purpose, and the film then holds its picture.
    if (!(await game.evaluate((app) => app.gpu.gl?.isContextLost())) || (isLast && !picture)) {
      await game.draw();
      picture = new Uint8Array(Buffer.from(await game.evaluate(readCanvas, WIDTH, HEIGHT), "base64"));
    }
    if (picture) gif.add(picture, DELAY_MS);
  };
  game.remote.slice = STRIDE;
  game.remote.afterSlice = async () => {
    frames = await game.evaluate((app) => app.stats.frames);
    if (frames - shotAt >= STRIDE) await shoot();
    game.remote.slice = STRIDE - (frames - shotAt);
  };
  return async () => {
    if (!picture || frames > shotAt) await shoot(true);
    return gif.finish();
  };
}

/** Runs in the page, so it stands alone. Gives RGBA as base64. */
function readCanvas(app: Application, width: number, height: number): string {
  const canvas = app.display.canvas as HTMLCanvasElement;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) return "";
  const scale = Math.min(width / canvas.width, height / canvas.height);
  const [across, down] = [canvas.width * scale, canvas.height * scale];
  context.fillRect(0, 0, width, height);
  context.drawImage(canvas, (width - across) / 2, (height - down) / 2, across, down);
  const { data } = context.getImageData(0, 0, width, height);
  let text = "";
  for (let i = 0; i < data.length; i += 8192) text += String.fromCharCode(...data.subarray(i, i + 8192));
  return btoa(text);
}
