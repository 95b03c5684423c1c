// Where the shake uncovers an edge, the scene's outermost pixels repeat to fill it.
precision highp float;

uniform sampler2D u_texture;

varying vec2 v_uv;

void main() {
  gl_FragColor = texture2D(u_texture, v_uv);
}
