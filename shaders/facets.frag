// For pieces: a lamp at the pointer lights the facets that face it. It does not use u_time, so a still board rests.
const float LAMP_HEIGHT = 1.3; // In pieces, like the next.
const float LAMP_REACH = 3.5;
const float DARKEST = 0.62;
const float GLINT = 0.75;

// A piece is taken to be a cut stone that slopes away from its middle. Each painted facet has a brightness of its own,
// which turns it a little, so that it catches the light as a whole and apart from its neighbours.
vec3 normalAt(vec2 uv, vec3 paint) {
  vec2 fromMiddle = uv - 0.5;
  float turn = 0.8 * sin(17.0 * dot(paint, vec3(0.35, 0.45, 0.2)));
  float heading = atan(fromMiddle.y, fromMiddle.x + 0.0001) + u_rotation + turn;
  float slope = 0.8 * smoothstep(0.02, 0.24, length(fromMiddle));
  return normalize(vec3(slope * cos(heading), slope * sin(heading), 1.0));
}

void main() {
  vec4 color = picture(v_uv);
  vec3 normal = normalAt(v_uv, color.rgb);
  vec2 toLamp = (u_pointer - v_pixel) / u_size.x;
  vec3 light = normalize(vec3(toLamp, LAMP_HEIGHT));
  float nearness = 1.0 / (1.0 + dot(toLamp, toLamp) / (LAMP_REACH * LAMP_REACH));
  float lit = max(dot(normal, light), 0.0);
  float glint = pow(max(dot(normal, normalize(light + vec3(0.0, 0.0, 1.0))), 0.0), 48.0);
  vec3 shaded = color.rgb * (DARKEST + lit * (0.5 + 0.2 * nearness)) + GLINT * glint * nearness * (0.35 + color.rgb);
  // The outline and the soft shadow round a piece are no part of the stone.
  float stone = smoothstep(0.8, 1.0, color.a) * smoothstep(0.3, 0.5, max(color.r, max(color.g, color.b)));
  gl_FragColor = vec4(mix(color.rgb, shaded, stone), color.a);
}
