uniform vec4 cover;

vec4 transition() {
  return mix(cover, progress < 0.5 ? texture(from, uv) : texture(to, uv), abs(2.0 * progress - 1.0));
}
