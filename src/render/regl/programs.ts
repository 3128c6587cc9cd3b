/** Steps in where regl links a program on one context, for two things that regl does not do. */

/** The unchecked regl never asks whether a program linked, and would draw nothing with it and say nothing. */
function checkLink(gl: WebGLRenderingContext, program: WebGLProgram): void {
  if (gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) return;
  const logs = (gl.getAttachedShaders(program) ?? []).map((shader) => gl.getShaderInfoLog(shader));
  const reason = [...logs, gl.getProgramInfoLog(program)].find(Boolean)?.split("\n")[0] ?? "it gave no reason";
  throw new Error(
    `This browser's WebGL could not compile a shader (${reason}). Update the graphics driver, or try another browser.`,
  );
}

/**
 * Reports a failed link by throwing, and takes over the uniform arrays of vec4 with these names. regl would set each of
 * their elements at every draw, which is a third of all the calls in a frame. Returns a function that sets them again.
 */
export function adoptPrograms(gl: WebGLRenderingContext, arrays: Readonly<Record<string, Float32Array>>): () => void {
  const { linkProgram, getActiveUniform } = WebGLRenderingContext.prototype;
  const programs: WebGLProgram[] = [];
  const fill = (program: WebGLProgram): void => {
    gl.useProgram(program);
    for (const [name, values] of Object.entries(arrays)) gl.uniform4fv(gl.getUniformLocation(program, name), values);
  };
  gl.linkProgram = (program) => {
    linkProgram.call(gl, program);
    checkLink(gl, program);
    programs.push(program);
    fill(program);
  };
  gl.getActiveUniform = (program, index) => {
    const info = getActiveUniform.call(gl, program, index);
    return info && Object.hasOwn(arrays, info.name.replace("[0]", "")) ? null : info;
  };
  return () => programs.forEach(fill);
}
