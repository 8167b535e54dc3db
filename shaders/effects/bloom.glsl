#version 300 es
precision highp float;

uniform sampler2D picture;
uniform sampler2D glow;
uniform float intensity;
in vec2 uv;
out vec4 color;

void main() {
  vec4 base = texture(picture, uv);
  // A screen blend, which nears white without clipping.
  color = base + clamp(texture(glow, uv) * intensity, 0.0, 1.0) * (1.0 - base);
}
