// Of the blocks half-way, in logical pixels.
uniform float size;

// Four samples a block flicker less than one as the blocks change size.
vec4 average(highp sampler2D picture, vec2 middle, vec2 reach) {
  vec2 across = vec2(reach.x, -reach.y);
  return 0.25 * (texture(picture, middle + reach) + texture(picture, middle - reach) +
    texture(picture, middle + across) + texture(picture, middle - across));
}

vec4 transition() {
  float swell = smoothstep(0.0, 0.5, min(progress, 1.0 - progress));
  float block = round(mix(1.0, max(size * view.z, 1.0), swell));
  // Blocks grow outwards from the centre.
  vec2 origin = floor(view.xy / 2.0);
  vec2 middle = (origin + (floor((uv * view.xy - origin) / block) + 0.5) * block) / view.xy;
  vec2 reach = (block - 1.0) / 4.0 / view.xy;
  return mix(average(from, middle, reach), average(to, middle, reach), smoothstep(0.35, 0.65, progress));
}
