import type { Internals } from "../../app/application.js";
import type { Handles } from "../../app/handles.js";
import type { SceneActor } from "../../app/scene-actor.js";
import type { Editor } from "../../widgets/editor.js";

/** Notes from which frame to which a text field has had the focus. */
export class TypingWatch {
  /** In turn, a frame that began with the focus in a field, and the next that did not. */
  readonly edges: number[] = [];
  readonly #parts: Internals;

  constructor(parts: Internals) {
    this.#parts = parts;
  }

  get bytes(): number {
    return this.edges.length * Float64Array.BYTES_PER_ELEMENT;
  }

  /** Call it just before that frame. */
  look(frame: number): void {
    const { handles, director } = this.#parts;
    const actors = director.stack.actors as readonly SceneActor[];
    let isTyping = hasFocusedField(handles);
    for (let i = 0; i < actors.length; i++) isTyping ||= hasFocusedField(actors[i]);
    if (isTyping !== (this.edges.length % 2 === 1)) this.edges.push(frame);
  }
}

/** By their members and not their classes, which would put the widgets into the bundle of a game that has none. */
function hasFocusedField({ services: { all } }: Handles): boolean {
  for (let i = 0; i < all.length; i++) if ((all[i] as { focused?: Partial<Editor> }).focused?.typed) return true;
  return false;
}
