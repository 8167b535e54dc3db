#version 300 es
precision highp float;
uniform float time;
uniform vec3 tint;
// How much shows, in widths and heights of the world. Stars and peaks keep their shapes on any screen.
uniform vec2 size;
in vec2 uv;
out vec4 color;

// A sine's look for less: the period is 1, and the range 0 to 1.
vec4 waves(vec4 x) {
  vec4 t = abs(fract(x) * 2.0 - 1.0);
  return t * t * (3.0 - 2.0 * t);
}

void main() {
  vec2 at = uv * size;
  float dusk = 1.0 - uv.y;
  vec3 sky = vec3(0.03, 0.035, 0.13) + dusk * dusk * (vec3(0.2, 0.07, 0.24) + tint * 0.1);

  // The aurora: a wavering hem, with rays that fade upwards from it.
  vec4 w = waves(at.x * vec4(0.9, 2.3, 9.0, 23.0) + uv.y * vec4(0.0, 0.0, 0.7, 1.9) + time * vec4(0.02, -0.035, 0.07, -0.11));
  float above = uv.y - 0.32 - 0.2 * w.x - 0.08 * w.y;
  float fade = max(1.0 - above * (2.9 - 0.5 * w.z - 0.25 * w.w), 0.0);
  float light = smoothstep(-0.12, 0.04, above) * min(fade * fade, 1.0);
  sky += light * 0.5 * mix(tint, vec3(0.6, 0.25, 0.9), clamp(above * 3.0, 0.0, 1.0));

  // One cell in ten has a star, somewhere near its middle.
  vec2 grid = at * vec2(64.0, 36.0);
  vec2 cell = floor(grid);
  vec3 luck = fract(cell.xyx * vec3(0.1379, 0.2713, 0.3571) + cell.yxy * 0.0917);
  luck = fract(luck * dot(luck, luck.yzx + 41.7));
  vec2 off = fract(grid) - 0.2 - 0.6 * luck.xy;
  float twinkle = 0.35 + abs(fract(time * 0.2 + luck.x * 9.0) - 0.5) * 1.3;
  sky += step(luck.z, 0.1) * max(1.0 - dot(off, off) * 110.0, 0.0) * twinkle * uv.y;

  // Two ranges of peaks, each a sum of zigzags.
  vec4 z = abs(fract(at.x * vec4(2.7, 7.3, 1.9, 5.1) + vec4(0.1, 0.4, 0.55, 0.2)) - 0.5);
  vec2 land = clamp((vec2(0.1, 0.02) + z.xz * 0.24 + z.yw * 0.07 - at.y) * 500.0, 0.0, 1.0);
  sky = mix(sky, vec3(0.07, 0.05, 0.19) + tint * at.y * 0.3, land.x);
  color = vec4(mix(sky, vec3(0.03, 0.03, 0.11), land.y), 1.0);
}
