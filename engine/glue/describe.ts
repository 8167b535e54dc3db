import type { GlueDiagnostic, GlueElement, ObjectDefinition } from "./model.js";
import type { Reading } from "./read/root.js";

/** A whole project as plain data, fit for `JSON.stringify`. */
export interface ProjectDescription {
  /** The name of the root file. */
  project: string;
  fileVersion: number;
  startUpScreen: string | null;
  resolution: { width: number; height: number };
  screens: ElementDescription[];
  entities: ElementDescription[];
  /** The referenced files that are not in the listing. Without one, only those outside the folder. */
  absentFiles: string[];
  diagnostics: GlueDiagnostic[];
}

/** A screen or an entity as plain data, with what it inherits. */
export interface ElementDescription {
  name: string;
  base: string | null;
  abstract: boolean;
  objects: ObjectDescription[];
  variables: { name: string; type: string; default: unknown; tunnel?: { object: string; member: string } }[];
  states: string[];
  /** The names of each category's states. */
  categories: Record<string, string[]>;
  files: string[];
}

/** A named object as plain data. */
export interface ObjectDescription {
  name: string;
  kind: string;
  sourceClassType: string;
  sourceFile?: string;
  itemType?: string;
  instructions: Record<string, unknown>;
  contained?: ObjectDescription[];
}

/** @internal A copy, which shares nothing with the reading. */
export function describe(reading: Reading): ProjectDescription {
  return structuredClone({
    project: reading.files.rootFile,
    fileVersion: reading.fileVersion,
    startUpScreen: reading.startUpScreen ?? null,
    resolution: reading.resolution,
    screens: [...reading.screens.values()].map(describeElement),
    entities: [...reading.entities.values()].map(describeElement),
    absentFiles: [...reading.absentFiles],
    diagnostics: reading.diagnostics.all,
  });
}

function describeElement(element: GlueElement): ElementDescription {
  return {
    name: element.name,
    base: element.base ?? null,
    abstract: element.isAbstract,
    objects: element.objects.map(describeObject),
    variables: element.variables.map(({ name, type, value, tunnel }) => ({
      name,
      type,
      default: value ?? null,
      ...(tunnel && { tunnel }),
    })),
    states: namesOf(element.states),
    categories: Object.fromEntries(element.categories.map(({ name, states }) => [name, namesOf(states)])),
    files: namesOf(element.files),
  };
}

function describeObject(object: ObjectDefinition): ObjectDescription {
  const { name, kind, sourceClassType, sourceFile, itemType, instructions, contained } = object;
  return {
    name,
    kind,
    sourceClassType,
    ...(sourceFile && { sourceFile }),
    ...(itemType && { itemType }),
    instructions: Object.fromEntries(instructions.map(({ member, value }) => [member, value])),
    ...(contained.length > 0 && { contained: contained.map(describeObject) }),
  };
}

function namesOf(items: readonly { name: string }[]): string[] {
  return items.map(({ name }) => name);
}
