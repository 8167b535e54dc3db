const GL_MATRIX_NAMESPACES = ["mat2", "mat2d", "mat3", "mat4", "quat", "quat2", "vec2", "vec3", "vec4"];

/**
 * Points a source file's imports at what the package holds, keeping its line numbers. A namespace such as gl-matrix's
 * `mat4` comes from a module of its own, because through the library's index esbuild keeps all its functions.
 */
export function rewriteImports(source: string, twglFolder: string, twglNamespaces: string[]): string {
  const moduleOf = (library: string, name: string): string | undefined => {
    if (library === "twgl.js") return twglNamespaces.includes(name) ? `${twglFolder}/${name}.js` : undefined;
    if (name === "glMatrix") return "gl-matrix/esm/common.js";
    return GL_MATRIX_NAMESPACES.includes(name) ? `gl-matrix/esm/${name}.js` : undefined;
  };

  return source
    .replace(/^import \{([^}]*)\} from "(twgl\.js|gl-matrix)";/gm, (statement, list: string, library: string) => {
      const specifiers = list.split(",").map((specifier) => specifier.trim());
      const imports = specifiers
        .filter((specifier) => specifier && !specifier.startsWith("type "))
        .map((specifier) => {
          const [name, local = name] = specifier.split(" as ");
          const own = moduleOf(library, name);
          return own ? `import * as ${local} from "${own}";` : `import { ${specifier} } from "${library}";`;
        });
      return imports.join(" ") + statement.replace(/[^\n]/g, "");
    })
    .replaceAll(' from "twgl.js";', ` from "${twglFolder}/index.js";`)
    .replace(/( from "\.[^"]*\.glsl)";/g, '$1.js";');
}
