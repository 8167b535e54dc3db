#version 300 es
precision highp float;
uniform sampler2D sheet;
in vec2 uv;
in vec4 color;
out vec4 result;

void main() {
  result = texture(sheet, uv) * color;
}
