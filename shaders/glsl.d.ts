// Shader files are bundled as text.
declare module "*.glsl" {
  const source: string;
  export default source;
}
