// A shader to start from. To see it, set pieceShader: 'pulse' in constants.ts. Then change the numbers here and save.
const float SPEED = 3.0;
const float STRENGTH = 0.25;

void main() {
  // v_uv is the place in the picture, from (0, 0) at the top left to (1, 1).
  vec4 color = picture(v_uv);
  float wave = 0.5 + 0.5 * sin(u_time * SPEED - u_center.x / u_size.x);
  gl_FragColor = vec4(color.rgb + STRENGTH * wave, color.a);
}
