// For shaders that define `transition`: at 0 and 1 it shows the plain pictures, whatever their rounding.
vec4 transition();

// Shows the new picture where `order` (0 to 1) is behind the progress, with an edge `softness` wide that starts and
// ends out of sight.
vec4 sweep(float order, float softness) {
  float edge = progress * (1.0 + softness);
  return mix(texture(to, uv), texture(from, uv), smoothstep(edge - softness, edge, order));
}

void main() {
  color = progress <= 0.0 ? texture(from, uv) : progress >= 1.0 ? texture(to, uv) : transition();
}
