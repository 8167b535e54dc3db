// Not every shader is exact at its ends, so those show the plain pictures.
void main() {
  gl_FragColor = progress <= 0.0 ? getFromColor(_uv) : progress >= 1.0 ? getToColor(_uv) : transition(_uv);
}
