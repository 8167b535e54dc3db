const PARALLEL = "KHR_parallel_shader_compile";

/** Sets the driver to compile and link, and does not wait. twgl can do that too, but gives no handle to free meanwhile. */
export function beginLink(gl: WebGL2RenderingContext, sources: string[]): WebGLProgram {
  // Until this is asked for, a browser may compile on one thread.
  gl.getExtension(PARALLEL);
  const program = gl.createProgram();
  const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((type) => gl.createShader(type) as WebGLShader);
  for (const [i, shader] of shaders.entries()) {
    gl.shaderSource(shader, sources[i]);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  // They now go when the program does.
  for (const shader of shaders) gl.deleteShader(shader);
  return program;
}

/** Whether asking about the program would have to wait for the driver. Not every browser can tell. */
export function isLinking(gl: WebGL2RenderingContext, program: WebGLProgram): boolean {
  const parallel = gl.getExtension(PARALLEL);
  return !!parallel && !gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR);
}
