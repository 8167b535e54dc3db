import { type Bitmap, bitmap } from "./bitmap.js";
import { Ink } from "./inks.js";

/** The side of a cell, in pixels. */
export const TILE = 12;

// biome-ignore format: a table
const KEY: Record<string, number> = {
  "#": Ink.black, w: Ink.white, c: Ink.cream, y: Ink.gold, r: Ink.red, p: Ink.pink, f: Ink.fur, b: Ink.belly,
  s: Ink.shell, o: Ink.wood, g: Ink.grass + 1, "*": Ink.twinkle, "@": Ink.glow, "%": Ink.glow + 3,
  1: Ink.rock, 2: Ink.rock + 1, 3: Ink.rock + 2, 4: Ink.gem, 5: Ink.gem + 1, 6: Ink.gem + 2,
  7: Ink.crystal, 8: Ink.crystal + 1, 9: Ink.crystal + 2,
};

/** Each sheet holds its pictures side by side, in the order of their names. */
const SHEETS = [
  {
    names: ["mole", "moleStride", "moleHurt", "beetle", "beetleStride", "heart"],
    art: `
    ...yyyy..... ............ ............ ............ ............ ............
    ..yyyyyy@@.. ...yyyy..... ...yyyy..... ............ ............ ............
    ..yyyyyy@@.. ..yyyyyy@@.. ..yyyyyy11.. .........r.r ........r.r. ..rr.rr.....
    .oooooooo... ..yyyyyy@@.. .oooooooo... ...####..#.# ...####..#.# .rwrrrrr....
    .ffffw#ff... .oooooooo... .fff#f#ff... ..#wsss#..#. ..#wsss#..#. .rrrrrrr....
    .fffff#fbbpp .ffffw#ff... pffff#ffbbpp .#wsssgs#rr. .#wsssgs#rr. .rrrrrrr....
    fffffpfbbbpp .fffff#fbbpp pfff#f#bbbpp .#ssgsss#rwr .#ssgsss#rwr ..rrrrr.....
    ffffffbbb... fffffpfbbbpp fffffbb#b... #ssssssg#r#r #ssssssg#r#r ...rrr......
    fffppbbb.pp. ffffffbbb... fffbbbbb.pp. #sgsssss#rrr #sgsssss#rrr ....r.......
    pffppbbb.p.. pfffbppb.... .ffbbbbb.p.. #ggggggg#rr. #ggggggg#rr. ............
    .fffbbb..... .fffbppb.... .fffbbb..... .r..r..r.... ..r..r..r... ............
    .pp..pp..... ..ppp.ppp... pp....pp.... r..r..r..... ...r..r..r.. ............`,
  },
  {
    names: ["boulder", "stone", "gem", "crystal", "glowcap"],
    art: `
    ...######... #33333333331 ............ .....#...... ............
    ..#333322#.. 322222122221 ...######... ....#9#..... ...######...
    .#33w33222#. 322222122221 ..#6*6554#.. ....#*8#.... ..#@@@@%%#..
    #3333322222# 322222122221 .#66*65544#. .#..#98#..#. .#@w@@@%w%#.
    #3333222221# 111111111111 .#55555444#. #9#.#98#.#9# #@@@@w@%%%%#
    #3322222121# 333133333133 .#66555444#. #98##987##8# #@w@@@%%%w%#
    #2222222211# 222132222132 ..#655544#.. #*87#987#97# .##%%%%%%##.
    #2221222211# 222132222132 ...#6544#... .#98#987987# ...##cc##...
    #2222222111# 111111111111 ....#54#.... .#887987877# ....#cc#....
    .#22221111#. 333333133331 .....##..... ..#8798777#. ....#cc#....
    ..#111111#.. 322222122221 ............ ..#777777#.. ...#cccc#...
    ...######... #1111111111# ............ ...######... ...######...`,
  },
] as const;

export type SpriteName = (typeof SHEETS)[number]["names"][number];

export const SPRITE_NAMES: readonly SpriteName[] = SHEETS.flatMap(({ names }) => names);

/** One row of every sprite, in the order of `SPRITE_NAMES`. */
export function sprites(): Bitmap {
  const sheets = SHEETS.map(({ art }) => art.trim().replaceAll(" ", "").split("\n"));
  const rows = sheets[0].map((_, y) => sheets.map((lines) => lines[y]).join(""));
  return bitmap(TILE * SPRITE_NAMES.length, TILE, (x, y) => KEY[rows[y][x]] ?? Ink.clear);
}
