layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;

uniform mat4 modelMatrix;
uniform mat3 normalMatrix;
uniform vec4 uvTransform;

out vec3 vPosition;
out vec3 vNormal;
out vec2 vUv;
out vec4 vColor;

// Sets gl_Position and every standard output for a point in the mesh's own space.
void placeVertex(vec3 local) {
  vec4 world = modelMatrix * vec4(local, 1.0);
  vPosition = world.xyz;
  vNormal = unitOrZero(normalMatrix * normal);
  vUv = uv * uvTransform.xy + uvTransform.zw;
  vColor = vec4(color.rgb * color.a, color.a);
  gl_Position = viewProjection * world;
}
