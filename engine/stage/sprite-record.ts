import { refuse } from "../core/validate.js";
import { type Color, type Colors, WHITE } from "../gl/color.js";
import { Texture } from "../gl/texture.js";
import type { BlendMode, Frame } from "../graphics/options.js";
import { ADD, BARE, FILLED, FULL, PARENT_SHIFT, PLAIN, RECORD_WORDS, TURNED } from "../graphics/record.js";
import { USE } from "./keys.js";
import type { NodePlace, NodeState } from "./state.js";
import { lookOf, type RecordStore, type Shading, variantOf } from "./store.js";

export function checkShader(state: NodeState, shader: Shading | undefined): Shading | undefined {
  return shader === undefined || shader?.[USE] ? shader : state.refuse("shader", shader, "a NodeShader, or undefined");
}

export function checkImage(image: Texture | Frame): Texture | Frame {
  const isGood = image instanceof Texture || (image?.texture instanceof Texture && image.width + image.height >= 0);
  return isGood ? image : refuse("A sprite's image", image, "a Texture or a Frame");
}

/** The number of a blend mode in a `Run`. "add" is a flag of the record instead. */
export function runBlend(mode: BlendMode): number {
  return mode === "multiply" ? 1 : mode === "screen" ? 2 : 0;
}

interface Records {
  readonly floats: Float32Array;
  readonly words: Uint32Array;
}

export function textureOf({ picture }: NodeState): Texture {
  return picture instanceof Texture ? picture : (picture as Frame).texture;
}

/** Writes all of a sprite's record but its place, as `g.sprite` would. A hidden sprite has no area. */
export function writeLook(state: NodeState, { floats, words }: Records, at: number): void {
  const picture = state.picture as Texture | Frame;
  const frame = picture instanceof Texture ? undefined : picture;
  const width = picture.width | 0;
  const height = picture.height | 0;
  const scaleX = state.visible ? (state.flipX ? -state.scaleX : state.scaleX) : 0;
  const scaleY = state.flipY ? -state.scaleY : state.scaleY;
  const originX = state.originX ?? frame?.pivotX ?? 0.5;
  const originY = state.originY ?? frame?.pivotY ?? 0.5;
  const alpha = state.alpha * state.tintAlpha;
  words[at + 3] = (words[at + 3] & ~TURNED) | (frame?.rotated ? TURNED : 0);
  floats[at + 4] = (width * scaleX) / (frame?.resolution ?? 1);
  floats[at + 5] = (height * scaleY) / (frame?.resolution ?? 1);
  floats[at + 6] = ((frame?.offsetX ?? 0) - originX * (frame?.sourceWidth ?? width)) * scaleX;
  floats[at + 7] = ((frame?.offsetY ?? 0) - originY * (frame?.sourceHeight ?? height)) * scaleY;
  words[at + 8] = frame ? (frame.x & 0xffff) | (frame.y << 16) : 0;
  words[at + 9] = frame?.rotated ? height | (width << 16) : width | (height << 16);
  words[at + 10] = state.rgb | ((alpha >= 255 ? 255 : alpha > 0 ? alpha + 0.5 : 0) << 24);
}

/** Passes on a change of anything but a node's position, rotation and order. */
export function restyle(state: NodeState): void {
  const { store } = state;
  if (store) {
    writeLook(state, store.table, state.at);
    dress(state, store);
  } else state.place?.move();
}

/** Sets a sprite's picture. Another frame of the same texture, as in an animation, changes no draw call. */
export function setPicture(state: NodeState, picture: Texture | Frame): void {
  const { store } = state;
  const hadFrame = !(state.picture instanceof Texture);
  state.picture = checkImage(picture);
  if (store && hadFrame && store.textures[state.at / RECORD_WORDS] === textureOf(state)) {
    store.edit(state.block);
    writeLook(state, store.table, state.at);
  } else restyle(state);
}

/** Writes what only a kept record has, and tells the views if it needs another draw call. */
function dress(state: NodeState, store: RecordStore): void {
  const { at, mode, fillArgb } = state;
  const { words } = store.table;
  const record = at / RECORD_WORDS;
  const texture = textureOf(state);
  const isFilled = fillArgb >>> 24 > 0;
  const { slot } = (state.parent as NodeState).place as NodePlace;
  store.edit(state.block);
  words[at + 3] =
    (words[at + 3] & TURNED) | (slot << PARENT_SHIFT) | (mode === "add" ? ADD : 0) | (isFilled ? FILLED : 0);
  words[at + 11] = fillArgb;
  const isBare = state.picture === texture && (words[at + 10] | 0) === -1 && texture.wrap === "clamp";
  // A sprite that has been tinted once stays fit for it, so that a blink changes no draw call.
  const least = isBare && variantOf(store.looks[record]) === BARE ? BARE : PLAIN;
  const look = lookOf(runBlend(mode), isFilled ? FULL : least, mode === "add");
  if (store.dress(record, texture, look, state.shader)) state.tree?.plan?.retrace(state);
}

/** Sets a node's tint. Without `colors`, a CSS colour stays unread. */
export function setTint(state: NodeState, tint: Color, colors: Colors | undefined): void {
  const argb = readColor(tint, colors) ?? state.rgb | (state.tintAlpha << 24);
  state.rgb = argb & WHITE;
  state.tintAlpha = argb >>> 24;
  state.tint = tint;
}

/** Like `setTint`. */
export function setFill(state: NodeState, fill: Color | undefined, colors: Colors | undefined): void {
  state.fillArgb = fill === undefined ? 0 : (readColor(fill, colors) ?? 0);
  state.fill = fill;
}

/** As `0xAARRGGBB`, in a signed integer. */
export function readColor(color: Color, colors: Colors | undefined): number | undefined {
  if (typeof color === "number" && (color & WHITE) === color) return color | (255 << 24);
  const rgba = colors?.read(color);
  if (!rgba) return undefined;
  return (
    ((rgba[3] * 255 + 0.5) << 24) | ((rgba[0] * 255 + 0.5) << 16) | ((rgba[1] * 255 + 0.5) << 8) | (rgba[2] * 255 + 0.5)
  );
}
