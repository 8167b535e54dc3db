// Of the largest patches, in logical pixels.
uniform float size;
uniform float softness;

// Integer arithmetic gives the same pattern on every GPU.
float hash(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell)) * uvec2(0x9e3779b1u, 0x85ebca6bu);
  uint mixed = (bits.x ^ (bits.y >> 15) ^ bits.y) * 0xc2b2ae35u;
  mixed = (mixed ^ (mixed >> 16)) * 0x9e3779b1u;
  return float(mixed >> 8) / 16777216.0;
}

// From -0.5 to 0.5.
float noise(vec2 point) {
  vec2 cell = floor(point);
  vec2 weight = smoothstep(0.0, 1.0, point - cell);
  float below = mix(hash(cell), hash(cell + vec2(1, 0)), weight.x);
  float above = mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), weight.x);
  return mix(below, above, weight.y) - 0.5;
}

vec4 transition() {
  // Each octave is turned against the last, which hides the grid.
  const mat2 finer = mat2(1.8, 1.3, -1.3, 1.8);
  vec2 point = uv * view.xy / (view.z * size);
  float clouds = noise(point) + noise(finer * point) * 0.55 + noise(finer * finer * point) * 0.3;
  // The sum is bell-shaped. This curve spreads it out, so that equal times dissolve about equal areas.
  return sweep(1.0 / (1.0 + exp(-6.6 * clouds)), max(softness, 0.001));
}
