/** The images that load, each of one colour. */
export const COLORS: Record<string, number[]> = {
  "red.png": [255, 0, 0, 255],
  "green.png": [0, 255, 0, 255],
  "blue.png": [0, 0, 255, 255],
};
/** The same images, sent in two halves with a wait before each. */
export const SLOW_FILES: string[] = Object.keys(COLORS).map((name) => `slow/${name}`);
export const BAD_FILES = ["missing.png", "busy.png", "empty.png", "page.png", "broken.png"];
