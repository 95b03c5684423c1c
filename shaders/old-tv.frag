// For the screen: scan lines, colour fringes and dark corners. Nothing is bent, so clicks land where they seem to.
const float LINES = 240.0;
const float FRINGE = 0.003;

void main() {
  vec2 fromMiddle = v_uv - 0.5;
  vec2 fringe = FRINGE * fromMiddle;
  vec3 color = vec3(picture(v_uv + fringe).r, picture(v_uv).g, picture(v_uv - fringe).b);
  float pixelsPerLine = max(2.0, floor(u_resolution.y / LINES));
  float line = mod(v_pixel.y, pixelsPerLine) < 1.0 ? 0.72 : 1.1;
  gl_FragColor = vec4(color * line * (1.0 - 0.9 * dot(fromMiddle, fromMiddle)), 1.0);
}
