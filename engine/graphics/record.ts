/*
 * One quad is a record of twelve 32-bit words, which shaders/graphics/quad-vertex.glsl expands.
 *
 *   word  picture                       shape                  corners
 *   0, 1  pivot x, y                    centre x, y            first corner
 *   2     rotation                      rotation               stroke width, 0 for a fill
 *   3     kind and flags, as below
 *   4, 5  width, height (signed)        width, height          second corner
 *   6, 7  top left from the pivot       the same               third corner
 *   8     frame x, y (two int16)        corner radius          fourth corner x
 *   9     frame width, height           stroke width           fourth corner y
 *   10    colour: 0xAARRGGBB, not premultiplied
 *   11    unused                        far colour             half the distance across the quad
 *
 * A record of zeros draws nothing. The upper 24 bits of word 3 are free for the index of a parent transform.
 */
export const RECORD_WORDS = 12;

/** Kinds 0 to 7 are pictures from that slot of the run's textures. */
export const SLOTS = 8;
/** A picture from the built-in font. */
export const GLYPH = 8;
/** A rectangle with hard edges. */
export const FLAT = 9;
/** A rounded box with soft edges: also a circle or a line. */
export const SHAPE = 10;
/** Any four corners, in the order of a triangle strip. */
export const CORNERS = 11;

/** The colour is added to what is below. */
export const ADD = 16;
/** A picture lies a quarter turn clockwise in its texture; a gradient runs along x. */
export const TURNED = 32;
/** The pivot moves to the nearest pixel corner. */
export const SNAP = 64;

/** Shader variants, each able to draw what the one before can: one texture and flat rectangles; eight; everything. */
export const PLAIN = 0;
export const MANY = 1;
export const FULL = 2;

/** The most records in one upload and one draw call. */
export const PAGE = 131072;
