varying vec4 color;

void main() {
  gl_FragColor = vec4(color.rgb + 0.98 * dither(gl_FragCoord.xy), color.a);
}
