/** Where the parts lie in a GIF from `greenroom play`, in bytes. The first frame's palette is the file's global one. */
const PALETTE = 13;
const LOOP = PALETTE + 256 * 3;
const FIRST_FRAME = LOOP + 19;
/** After the frame's timing (8 bytes) and place (9). */
const FRAME_FLAGS = FIRST_FRAME + 17;
/** The flags of a frame that brings its own 256 colours. */
const OWN_PALETTE = 0x87;

/** Plays such GIFs one after another, without encoding them again. */
export function joinGifs(gifs: Buffer[]): Buffer {
  const frames = gifs.flatMap((gif) => [
    gif.subarray(FIRST_FRAME, FRAME_FLAGS),
    Buffer.of(OWN_PALETTE),
    gif.subarray(PALETTE, LOOP),
    // All but the last byte, which ends the file.
    gif.subarray(FRAME_FLAGS + 1, -1),
  ]);
  return Buffer.concat([gifs[0].subarray(0, FIRST_FRAME), ...frames, gifs[0].subarray(-1)]);
}
