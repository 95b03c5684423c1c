// Covers the window with the finished scene, moved by the shake.
attribute vec2 a_position;
attribute vec2 a_uv;

uniform vec2 u_offset;

varying vec2 v_uv;

void main() {
  v_uv = a_uv - u_offset;
  gl_Position = vec4(a_position, 0.0, 1.0);
}
