import type { Entry } from "../entries.js";
import { type Figure, figureOf } from "../figure.js";
import type { Lab } from "../lab.js";
import { checkPictures, race } from "../race.js";
import { perFrame } from "./maps.js";

const COUNT = 1000;
const FONTS = { Pixel: "the built-in font", Web: "a web font" };
const CHANGES = { changing: "changing counters", ragged: "labels that change length" };

function ours(work: string, name = "Greenroom"): Entry {
  return { name, work: `page/labels/${work}` };
}

export function stillLabels(font: keyof typeof FONTS): (lab: Lab) => Promise<Figure[]> {
  return async (lab) => {
    const pixi: Entry = { name: "Pixi BitmapText", work: "peers/pixilabels/still" };
    const arenas = await lab.openAll([ours(`still${font}`), pixi], COUNT);
    await checkPictures(arenas);
    arenas.push(await lab.open(ours(`still${font}`, "10,000"), COUNT * 10));
    const [few, peer, many] = (await race(lab, arenas, "main")).map(perFrame);
    return [
      figureOf(`1,000 still labels in ${FONTS[font]}, main thread`, { within: 2 }, [few, peer]),
      figureOf(`Ten times the labels in ${FONTS[font]}`, { within: 1.5 }, [many, { ...few, name: "1,000" }]),
    ];
  };
}

/** Both fonts are held against a bitmap font: a peer's own web-font text is many times slower. */
export function changingLabels(
  count: number,
  work: keyof typeof CHANGES = "changing",
): (lab: Lab) => Promise<Figure[]> {
  return async (lab) => {
    const phaser: Entry = { name: "Phaser BitmapText", work: `peers/phaserlabels/${work}` };
    const arenas = await lab.openAll([ours(`${work}Pixel`), ours(`${work}Web`), phaser], count);
    await checkPictures(arenas);
    const times = await race(lab, arenas, "main");
    return Object.values(FONTS).map((font, i) =>
      figureOf(`${count.toLocaleString("en")} ${CHANGES[work]} in ${font}, main thread`, { faster: 2 }, [
        times[i],
        times[2],
      ]),
    );
  };
}
