// The backdrop sways, and a web of sunlight wanders over it.
void main() {
  vec2 place = 16.0 * v_pixel / u_resolution.y;
  vec2 sway = sin(place.yx + u_time * vec2(0.9, 0.7));
  vec2 web = sin(1.3 * place + 1.2 * sway);
  float light = max(0.0, 1.0 - 2.2 * abs(web.x + web.y));
  vec4 color = picture(v_uv + 0.0016 * sway);
  gl_FragColor = vec4(color.rgb + 0.06 * light * light, 1.0);
}
