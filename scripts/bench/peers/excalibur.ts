/** Excalibur, drawing straight to its graphics context, which spares it an actor for each sprite. */
import { Color, Engine, ImageFiltering, ImageSource } from "excalibur";
import {
  HEIGHT,
  makeCanvas,
  moveObjects,
  type Place,
  SIDE,
  SPOTS,
  type Subject,
  scatter,
  speedsOf,
  spriteUrl,
  WIDTH,
} from "../page/work.js";

async function start(places: Place[], update: () => void): Promise<Subject> {
  const canvasElement = makeCanvas();
  const engine = new Engine({
    canvasElement,
    width: WIDTH,
    height: HEIGHT,
    backgroundColor: Color.Black,
    antialiasing: {
      multiSampleAntialiasing: false,
      nativeContextAntialiasing: false,
      filtering: ImageFiltering.Blended,
    },
    physics: false,
    useDrawSorting: false,
    suppressPlayButton: true,
    suppressConsoleBootMessage: true,
    configurePerformanceCanvas2DFallback: { allow: false },
  });
  const clock = engine.debug.useTestClock();
  const source = new ImageSource(spriteUrl(0));
  await Promise.all([source.load(), engine.start()]);
  const { image } = source;
  engine.currentScene.onPostDraw = (context): void => {
    update();
    for (let i = 0; i < places.length; i++) {
      const { x, y, rotation } = places[i];
      context.save();
      context.translate(x, y);
      context.rotate(rotation);
      context.drawImage(image, -SIDE / 2, -SIDE / 2);
      context.restore();
    }
  };
  return { gl: canvasElement.getContext("webgl2") as WebGL2RenderingContext, frame: () => clock.step(1000 / 60) };
}

export function immediate(count: number): Promise<Subject> {
  const places = scatter(count);
  const speeds = speedsOf(count);
  return start(places, () => moveObjects(places, speeds));
}

export function first(): Promise<Subject> {
  return start([{ ...SPOTS[0], rotation: 0 }], () => {});
}
