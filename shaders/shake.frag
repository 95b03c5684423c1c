// Where the shake uncovers an edge, the scene is mirrored to fill it.
precision highp float;

uniform sampler2D u_texture;

varying vec2 v_uv;

void main() {
  gl_FragColor = texture2D(u_texture, 1.0 - abs(1.0 - abs(v_uv)));
}
