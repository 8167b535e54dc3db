import { show } from "../assets/fields.js";
import { GreenroomError } from "../core/error.js";
import { Opaque } from "../core/opaque.js";
import { describe, type ProjectDescription } from "./describe.js";
import type { GlueDiagnostic, GlueDisplay, GlueElement } from "./model.js";
import { keyOf, oneOf } from "./names.js";
import { whyAbstract } from "./read/containment.js";
import type { Reading } from "./read/root.js";

/** The name that a screen is registered under. */
export type ScreenName = `Screens\\${string}`;

/** What a project holds. Names may have either separator and any letter case, and need their prefix. */
export class GlueCatalog extends Opaque {
  /** @internal */
  reading: Reading;

  /** @internal */
  constructor(reading: Reading) {
    super();
    this.reading = reading;
  }

  get startUpScreen(): ScreenName | undefined {
    return this.reading.startUpScreen as ScreenName | undefined;
  }

  get display(): GlueDisplay {
    return this.reading.display;
  }

  /** In the order that the project lists them, less those that could not be read. */
  get screens(): GlueElement[] {
    return [...this.reading.screens.values()];
  }

  get entities(): GlueElement[] {
    return [...this.reading.entities.values()];
  }

  /** Of the project and all its elements. Building a screen may add more. */
  get diagnostics(): readonly GlueDiagnostic[] {
    return this.reading.diagnostics.all;
  }

  get hasErrors(): boolean {
    return this.reading.diagnostics.hasErrors;
  }

  /** A screen's definition, by any spelling of its name. */
  findScreen(name: string): GlueElement | undefined {
    return this.reading.screens.get(keyOf(String(name)));
  }

  /** An entity's definition, by any spelling of its name. */
  findEntity(name: string): GlueElement | undefined {
    return this.reading.entities.get(keyOf(String(name)));
  }

  /** From any spelling of a screen's name to the one that `scenes` knows. Throws unless that screen can run. */
  sceneName(name: string): ScreenName {
    return concrete(this.reading, "screens", name).name as ScreenName;
  }

  /** All of it as plain data. */
  describe(): ProjectDescription {
    return describe(this.reading);
  }
}

/** @internal The element of that name. Throws if there is none, or if it is abstract. */
export function concrete(reading: Reading, kind: "screens" | "entities", name: string): GlueElement {
  const key = keyOf(String(name));
  const element = reading[kind].get(key);
  const all = [...(element?.isAbstract === false ? [] : reading[kind].values())];
  if (!element) {
    const failure = reading.diagnostics.all.find((it) => keyOf(it.element ?? "") === key);
    const why = failure
      ? `${failure.file}: ${failure.cause}`
      : `With its prefix, it must be ${oneOf(all.map((it) => it.name))}.`;
    throw new GreenroomError(
      "GLUE_UNKNOWN_ELEMENT",
      `${show(name)} is not among the ${kind} of ${reading.files.rootFile}. ${why}`,
    );
  }
  if (!element.isAbstract) return element;
  const heirs = all.filter((it) => !it.isAbstract && it.ancestors.includes(element.name)).map((it) => it.name);
  const fix = heirs.length ? `Create ${oneOf(heirs)}` : "Derive one from it in Glue";
  throw new GreenroomError("GLUE_ABSTRACT", `${whyAbstract(element)}. ${fix}.`);
}
