// Tints sprites and letters. The texture and the tint both have premultiplied alpha.
precision highp float;

uniform sampler2D u_texture;

varying vec2 v_uv;
varying vec4 v_color;

void main() {
  gl_FragColor = texture2D(u_texture, v_uv) * v_color;
}
