// For pieces: a band of light sweeps across the board.
const float SECONDS = 3.0;
const float WIDTH = 0.05;
const float STRENGTH = 0.55;

void main() {
  vec4 color = picture(v_uv);
  float along = (v_pixel.x + 0.6 * v_pixel.y) / (u_resolution.x + 0.6 * u_resolution.y);
  float band = 1.0 - smoothstep(0.0, WIDTH, abs(along - fract(u_time / SECONDS)));
  gl_FragColor = vec4(color.rgb + STRENGTH * band * color.a * color.a, color.a);
}
