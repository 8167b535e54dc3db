// Along one axis, y up.
uniform vec2 heading;
// 1 if the old picture moves, and 1 if the new one does.
uniform vec2 moves;

vec4 transition() {
  // Whole pixels keep both pictures sharp.
  vec2 travelled = round(heading * progress * view.xy) / view.xy;
  vec2 inOld = uv - travelled;
  bool isOld = inOld == clamp(inOld, 0.0, 1.0);
  return isOld ? texture(from, uv - travelled * moves.x) : texture(to, uv + (heading - travelled) * moves.y);
}
