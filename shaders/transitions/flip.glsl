precision highp float;
varying vec2 uv;
uniform sampler2D image;

void main() {
  gl_FragColor = texture2D(image, vec2(uv.x, 1.0 - uv.y));
}
