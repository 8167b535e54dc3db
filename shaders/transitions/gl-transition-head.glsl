// What a shader in the gl-transitions format may rely on. `uv` arrives as `_uv`, which leaves the name free.
#undef uv
precision highp float;
varying vec2 _uv;
uniform highp sampler2D from, to;
uniform float progress, ratio;

vec4 getFromColor(vec2 point) {
  return texture2D(from, point);
}

vec4 getToColor(vec2 point) {
  return texture2D(to, point);
}
