/** The package ships no types. */
declare module "gl-transitions" {
  const entries: {
    name: string;
    glsl: string;
    author: string;
    license: string;
    paramsTypes: Record<string, string>;
    defaultParams: Record<string, number | boolean | number[]>;
  }[];
  export default entries;
}
