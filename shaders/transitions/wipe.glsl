// A unit vector, y up.
uniform vec2 heading;
uniform float softness;

vec4 transition() {
  // In pixels, so that a slanted edge has its angle at any aspect ratio.
  float span = dot(abs(heading), view.xy);
  return sweep(dot((uv - 0.5) * view.xy, heading) / span + 0.5, max(softness, 1.0 / span));
}
