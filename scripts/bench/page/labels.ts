/** Greenroom's side of the label rows. */
import { type Font, pixelFont, Stage, TextNode, webFont } from "greenroom-engine";
import { addWebFont, counting, labelPlaces, labelText, SIZE } from "./counters.js";
import { start } from "./greenroom.js";
import { severalAtOnce } from "./panning.js";
import type { Subject } from "./work.js";

function labels(count: number, font: Font, isChanging: boolean, isRagged = false): Promise<Subject> {
  return start([
    (scene) => {
      const stage = scene.use(Stage);
      const nodes = labelPlaces(count).map((place, i) =>
        stage.add(new TextNode(labelText(i, 0), { ...place, font, size: SIZE })),
      );
      return isChanging ? { update: counting(nodes, isRagged) } : {};
    },
  ]);
}

const web = async (): Promise<Font> => webFont(await addWebFont());

export const stillPixel = (count: number): Promise<Subject> => severalAtOnce(labels(count, pixelFont, false));
export const stillWeb = async (count: number): Promise<Subject> => severalAtOnce(labels(count, await web(), false));
export const changingPixel = (count: number): Promise<Subject> => labels(count, pixelFont, true);
export const changingWeb = async (count: number): Promise<Subject> => labels(count, await web(), true);
export const raggedPixel = (count: number): Promise<Subject> => labels(count, pixelFont, true, true);
export const raggedWeb = async (count: number): Promise<Subject> => labels(count, await web(), true, true);
