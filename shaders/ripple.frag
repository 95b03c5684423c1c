// For the backdrop: it sways as if seen through water.
const float SWAY = 0.004;
const float SPEED = 1.1;

void main() {
  float time = u_time * SPEED;
  vec2 sway = vec2(sin(v_uv.y * 22.0 + time), cos(v_uv.x * 17.0 + 0.8 * time));
  vec4 color = picture(v_uv + SWAY * sway);
  gl_FragColor = vec4(color.rgb * (1.0 + 0.05 * sway.x * sway.y), color.a);
}
