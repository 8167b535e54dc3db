// A mix is exact at both ends as it is, and a guard would double the samples on renderers that run every branch.
void main() {
  color = mix(texture(from, uv), texture(to, uv), progress);
}
