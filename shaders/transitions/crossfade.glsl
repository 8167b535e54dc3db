vec4 transition() {
  return mix(texture(from, uv), texture(to, uv), progress);
}
