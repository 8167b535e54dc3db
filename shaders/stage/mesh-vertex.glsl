#version 300 es
uniform mat4 matrix;
// Premultiplied.
uniform vec4 tint;
uniform bool isBottomUp;
uniform bool isAdded;
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 coordinates;
layout(location = 2) in uint argb;
out vec2 uv;
out vec4 color;

void main() {
  vec4 straight = vec4(uvec4(argb) >> uvec4(16, 8, 0, 24) & 255u) / 255.;
  color = vec4(straight.rgb, !isAdded) * straight.a * tint;
  uv = vec2(coordinates.x, isBottomUp ? 1. - coordinates.y : coordinates.y);
  gl_Position = matrix * vec4(position, 0, 1);
}
