#version 300 es
// Turns grey levels into the palette's colours.
precision highp float;
uniform sampler2D picture;
// 256×1, premultiplied.
uniform sampler2D palette;
// True for an image, which has its top row first.
uniform bool isTopDown;
in vec2 uv;
out vec4 color;

void main() {
  vec2 place = vec2(uv.x, isTopDown ? 1. - uv.y : uv.y);
  vec4 grey = texelFetch(picture, ivec2(place * vec2(textureSize(picture, 0))), 0);
  int index = int(min(grey.r / max(grey.a, 1e-6), 1.) * 255. + .5);
  color = texelFetch(palette, ivec2(index, 0), 0) * grey.a;
}
