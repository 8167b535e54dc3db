// Follows a fragment shader whose main has been renamed, and keeps it inside a clip that no scissor can stand for.
#undef main
// The camera of the world, the clip's least and greatest corner there, and the viewport in pixels.
uniform mat4 clipCamera;
uniform vec4 clip;
uniform vec4 clipViewport;

void main() {
  unclipped();
  vec2 onScreen = (gl_FragCoord.xy - clipViewport.xy) / clipViewport.zw * 2. - 1.;
  vec3 ray = inverse(mat3(clipCamera[0].xyw, clipCamera[1].xyw, clipCamera[3].xyw)) * vec3(onScreen, 1);
  vec2 inWorld = ray.xy / ray.z;
  if (any(lessThan(vec4(inWorld - clip.xy, clip.zw - inWorld), vec4(0)))) discard;
}
