// One triangle that covers the viewport. It is compiled in the GLSL version of the fragment shader beside it.
#if __VERSION__ == 100
attribute vec2 corner;
varying vec2 uv;
#else
in vec2 corner;
out vec2 uv;
#endif

void main() {
  uv = corner;
  gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
