#version 300 es
precision highp float;

uniform sampler2D picture;
uniform float threshold;
in vec2 uv;
out vec4 color;

void main() {
  vec3 light = texture(picture, uv).rgb;
  float peak = max(light.r, max(light.g, light.b));
  float share = clamp((peak - threshold) / max(1.0 - threshold, 0.001), 0.0, 1.0);
  // With its brightest channel for alpha, the glow is a valid premultiplied colour.
  color = vec4(light, peak) * share;
}
