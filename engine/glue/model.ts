/** Something in a project that was left out, or that will not work as it does in FlatRedBall. */
export interface GlueDiagnostic {
  /** An error is damage to the project. A warning is a missing asset or a feature that is not loaded. */
  readonly severity: "error" | "warning";
  /** Relative to the project's folder. */
  readonly file: string;
  /** The screen or entity, or null for the project as a whole. */
  readonly element: string | null;
  readonly cause: string;
}

/** Sets one member to one value. */
export interface Instruction {
  readonly member: string;
  readonly value: unknown;
  /** The C# type, without its namespace. Only a hint. */
  readonly type: string;
}

/** One of an element's named objects, as data. */
export interface ObjectDefinition {
  readonly name: string;
  /** `"EntityInstance"`, `"List"`, `"CollisionRelationship"`, `"Gum"`, or an engine type such as `"Sprite"`. */
  readonly kind: string;
  /** As the file has it. For an instance, the entity's name. */
  readonly sourceClassType: string;
  /** The asset that it is taken from. */
  readonly sourceFile: string | undefined;
  /** The part of that file, unless it is all of it. */
  readonly sourcePart: string | undefined;
  /** Of a list. */
  readonly itemType: string | undefined;
  readonly instructions: readonly Instruction[];
  /** Its `Properties`. */
  readonly bag: ReadonlyMap<string, unknown>;
  readonly contained: readonly ObjectDefinition[];
  /** False if it is disabled, set by its container or not to be instantiated. */
  readonly isCreated: boolean;
  readonly isManaged: boolean;
  readonly isInBody: boolean;
  readonly isAttached: boolean;
  readonly isOnCamera: boolean;
  /** Of a `Camera`: false where it is the main one. */
  readonly isNewCamera: boolean;
  /** It stands for the entity itself, which derives from an engine type. */
  readonly isContainer: boolean;
  readonly isSetByDerived: boolean;
  readonly isInstantiatedByBase: boolean;
  readonly layer: string | undefined;
  readonly state: string | undefined;
}

/** One of an element's variables, as data. */
export interface VariableDefinition {
  readonly name: string;
  /** As seen from outside. */
  readonly type: string;
  /** Undefined if it has none. */
  readonly value: unknown;
  readonly tunnel: { readonly object: string; readonly member: string } | undefined;
  readonly converter: string | undefined;
  readonly isShared: boolean;
  readonly isDefinedByBase: boolean;
}

/** Values for variables, under a name. */
export interface StateDefinition {
  readonly name: string;
  readonly instructions: readonly Instruction[];
}

/** States of which one at a time is current. */
export interface CategoryDefinition {
  readonly name: string;
  readonly states: readonly StateDefinition[];
  readonly excluded: ReadonlySet<string>;
}

/** An asset that an element or the project refers to. */
export interface FileDefinition {
  /** Its path under either root, with `/`. */
  readonly name: string;
  readonly isLoaded: boolean;
  /** Whether a screen shows it, if it is a map, with no object that points to it. */
  readonly isManaged: boolean;
  /** Between the cells of a CSV file. */
  readonly delimiter: string;
}

/** A screen or an entity, with all that it inherits worked in. */
export interface GlueElement {
  /** Such as `Screens\Level1`. */
  readonly name: string;
  /** Where it was read from. */
  readonly file: string;
  /** As the file names it: another element, or an engine type. */
  readonly base: string | undefined;
  /** The elements that it derives from, nearest first. */
  readonly ancestors: readonly string[];
  /** The engine type at the root of its bases, such as `"Sprite"`. */
  readonly engineType: string | undefined;
  /** The objects that it leaves to derived elements. With any, it is abstract. */
  readonly slots: readonly string[];
  /** Whether its own file leaves an object to be set by a derived element. Then it cannot be created. */
  readonly isAbstract: boolean;
  /** Whether a map may spawn it. */
  readonly isSpawnable: boolean;
  readonly objects: readonly ObjectDefinition[];
  readonly variables: readonly VariableDefinition[];
  readonly states: readonly StateDefinition[];
  readonly categories: readonly CategoryDefinition[];
  readonly files: readonly FileDefinition[];
  readonly bag: ReadonlyMap<string, unknown>;
  /** Grows when it is built, since only then are its assets read and its values set. */
  readonly diagnostics: readonly GlueDiagnostic[];
  readonly hasErrors: boolean;
}

/**
 * What a project's display settings say, even if `GenerateDisplayCode` is off. An aspect ratio is reached by keeping
 * the dominant side.
 */
export interface GlueDisplay {
  /** The world units that the camera shows: the resolution, brought to the aspect ratio if that is not free. */
  readonly width: number;
  readonly height: number;
  /** The window's size as a multiple of those. */
  readonly zoom: number;
  readonly filter: "linear" | "nearest";
  /** `"expand"` if a window of another shape shows more of the world. */
  readonly scale: "fit" | "expand";
}

/** @internal An element's own content. */
export type ElementData = Omit<GlueElement, "diagnostics" | "hasErrors">;

/** @internal Objects at any depth, each before its members. */
export function allObjects(objects: readonly ObjectDefinition[]): ObjectDefinition[] {
  return objects.flatMap((object) => [object, ...allObjects(object.contained)]);
}

/** @internal The same, less those that are not created. */
export function createdObjects(objects: readonly ObjectDefinition[]): ObjectDefinition[] {
  return objects.flatMap((object) => (object.isCreated ? [object, ...createdObjects(object.contained)] : []));
}
