#version 300 es
precision highp float;
uniform sampler2D from, to;
uniform float progress;
in vec2 uv;
out vec4 color;

// A wall is laid over the old picture from the bottom left, and each brick of it shows the new one.
void main() {
  vec2 grid = uv * vec2(10.0, 12.0);
  grid.x += 0.5 * mod(floor(grid.y), 2.0);
  vec2 brick = floor(grid);
  float size = clamp(progress * 3.0 - (brick.x + brick.y) / 10.5, 0.0, 1.0);
  vec2 off = abs(fract(grid) - 0.5) * 2.0;
  float depth = min((size - off.x) * 48.0, (size - off.y) * 22.5);
  float isLaid = step(0.0, depth) * sign(size);
  float glow = isLaid * (1.0 - size * size) * (depth < 2.0 ? 1.0 : 0.8);
  vec3 hue = 0.68 + 0.32 * cos(brick.y * 0.45 + vec3(2.6, 0.3, 4.6));
  color = mix(mix(texture(from, uv), texture(to, uv), isLaid), vec4(hue, 1.0), glow);
}
