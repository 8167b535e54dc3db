import { GlueEntity } from "greenroom-engine/glue";

/** Something to look at for a moment. */
export class Fleeting extends GlueEntity {
  /** In seconds. A field whose name starts with a capital takes the Glue variable of that name. */
  Life = 0;

  override fixedUpdate(step: number): void {
    this.Life -= step;
    if (this.Life <= 0) this.destroy();
  }
}
