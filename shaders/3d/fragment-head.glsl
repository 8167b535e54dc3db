in vec3 vPosition;
in vec3 vNormal;
in vec2 vUv;
in vec4 vColor;
out vec4 fragColor;

uniform vec4 materialColor; // Premultiplied, with the opacity in it.
uniform vec3 materialEmissive;
uniform vec4 materialSpecular; // The colour, and the shininess.
uniform vec4 materialSwitches; // Takes fog, is additive, is opaque; and the alpha test.
uniform sampler2D materialTexture;

// The material's colour, the vertex colour and the texture, multiplied. Premultiplied.
vec4 surfaceColor() {
  vec4 base = materialColor * vColor;
#ifdef TEXTURED
  base *= texture(materialTexture, vUv);
#endif
  return base;
}

// In world space, on the side that is seen.
vec3 surfaceNormal() {
  return unitOrZero(gl_FrontFacing ? vNormal : -vNormal);
}

// Under an orthographic camera it is the same for every point.
vec3 towardsCamera() {
  bool isParallel = projectionMatrix[3][3] == 1.0;
  return isParallel ? vec3(viewMatrix[0][2], viewMatrix[1][2], viewMatrix[2][2]) : unitOrZero(cameraPosition - vPosition);
}

// Lambert's diffuse term, and Blinn and Phong's highlight.
vec3 reflectedLight(vec4 base, vec3 n, vec3 toLight, vec3 toCamera) {
  float facing = max(dot(n, toLight), 0.0);
  vec3 reflected = base.rgb;
#ifdef SHINY
  reflected += materialSpecular.rgb * base.a * pow(max(dot(n, unitOrZero(toLight + toCamera)), 1e-4), materialSpecular.a);
#endif
  return reflected * facing;
}

// A premultiplied colour under the stage's lights.
vec4 applyLights(vec4 base, vec3 n) {
  vec3 toCamera = towardsCamera();
  vec3 sum = base.rgb * ambientLight;
  for (int i = 0; i < int(directionalCount); i++) {
    sum += directionalLights[i].color.rgb * reflectedLight(base, n, directionalLights[i].place.xyz, toCamera);
  }
  for (int i = 0; i < int(pointCount); i++) {
    vec3 offset = pointLights[i].place.xyz - vPosition;
    float reach = max(1.0 - dot(offset, offset) * pointLights[i].place.w, 0.0);
    sum += pointLights[i].color.rgb * reach * reach * reflectedLight(base, n, unitOrZero(offset), toCamera);
  }
  return vec4(sum, base.a);
}

// Writes a premultiplied colour, after the material's alpha test, fog and blend mode.
void finish(vec4 shade) {
#ifdef CUT_OUT
  if (shade.a < materialSwitches.w) discard;
  if (materialSwitches.z > 0.0) shade /= shade.a;
#endif
  shade.a = max(shade.a, materialSwitches.z);
  // Premultiplied colour with no alpha adds to what is behind it, and fog can only dim it.
  shade.a *= 1.0 - materialSwitches.y;
  float fog = clamp((distance(cameraPosition, vPosition) - fogRange.x) * fogRange.y, 0.0, 1.0) * materialSwitches.x;
  fragColor = vec4(mix(shade.rgb, fogColor * shade.a, fog), shade.a);
}
