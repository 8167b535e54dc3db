uniform vec2 center;
uniform float softness;
uniform bool closes;

vec4 transition() {
  float toFarthestCorner = length(max(center, 1.0 - center) * view.xy);
  float radius = length((uv - center) * view.xy) / toFarthestCorner;
  return sweep(closes ? 1.0 - radius : radius, max(softness, 1.0 / toFarthestCorner));
}
