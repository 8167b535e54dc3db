void main() {
  vec4 shade = surfaceColor();
#ifdef LIT
  shade = applyLights(shade, surfaceNormal());
#endif
  finish(vec4(shade.rgb + materialEmissive * shade.a, shade.a));
}
