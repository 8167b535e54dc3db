import type { Color } from "../gl/color.js";
import type { Gpu } from "../gl/gpu.js";
import type { Picture, Shot, Still } from "../scenes/picture.js";
import { Blender, type Writable } from "./blender.js";
import type { Display } from "./display.js";
import type { EffectChain } from "./effect-chain.js";
import type { PipelineList } from "./pipeline-list.js";
import { PipelineRenderer } from "./pipeline-renderer.js";
import { Prepared } from "./prepared.js";
import { intersect, setRect } from "./rect.js";
import type { SceneLayers } from "./scene-layers.js";
import { StackRenderer } from "./stack-renderer.js";
import { Surface, TRANSPARENT } from "./surface.js";
import { SurfacePool } from "./surface-pool.js";
import type { Transition, TransitionFrame } from "./transition.js";
import type { Painter } from "./view.js";

/** A captured picture. */
interface Held extends Still {
  readonly surface?: Surface;
  /** Its target's, when it was drawn. */
  readonly generation?: number;
  /** Whether the background is part of it. If not, it was taken to be laid over a backdrop. */
  readonly hasBackground: boolean;
  /** The logical size that it shows. */
  readonly width: number;
  readonly height: number;
}

/**
 * Draws whole frames and stills. The pictures of a transition normally include the background. When the application
 * draws a backdrop they are transparent instead, and their mix is laid over it.
 */
export class ShotRenderer {
  readonly #gl: WebGL2RenderingContext;
  readonly #gpu: Gpu;
  readonly #display: Display;
  readonly #pool: SurfacePool;
  readonly #blender: Blender;
  readonly #stack: StackRenderer;
  readonly #screen: Surface;
  readonly #isMultisampled: boolean;
  readonly #frame: Writable<TransitionFrame>;
  readonly #nobody: readonly SceneLayers[] = [];
  /** Of the frame being drawn. */
  #background: Color = 0;
  #hasBackdrop = false;

  constructor(gpu: Gpu, display: Display, painter: Painter, list: PipelineList, samples: number) {
    const { device } = gpu;
    const gl = device.gl as WebGL2RenderingContext;
    const pool = new SurfacePool(gpu, display.buffer, samples);
    const blender = new Blender(gl, gpu, pool, list);
    this.#gl = gl;
    this.#gpu = gpu;
    this.#display = display;
    this.#pool = pool;
    this.#blender = blender;
    this.#stack = new StackRenderer(
      list,
      new PipelineRenderer(device, display, painter, pool, blender, list),
      pool,
      blender,
    );
    this.#screen = new Surface(device, display.buffer);
    this.#isMultisampled = samples > 1;
    this.#frame = {
      gl,
      from: {},
      to: {},
      progress: 0,
      width: 0,
      height: 0,
      pixelScale: 1,
      framebuffer: null,
      prepared: 0,
    };
  }

  draw(shot: Shot<SceneLayers>, background: Color, effects: EffectChain): void {
    const { buffer } = this.#display;
    const stack = this.#stack;
    const screen = this.#begin(shot, background);
    const hasEffects = effects.last >= 0;
    const isDirect = !hasEffects && !this.#isMultisampled;
    if (!isDirect || !screen.isWhole) {
      setRect(screen.scissor, 0, 0, buffer.width, buffer.height);
      screen.clear(TRANSPARENT);
      intersect(screen.scissor, screen.viewport, buffer);
    }
    const surface = (isDirect ? screen : this.#pool.standIn(screen, true)).clear(background, true);
    stack.drawOwn(true, surface);
    this.#drawShot(shot, surface);
    stack.drawOwn(false, surface);
    if (hasEffects) this.#blender.filter(surface, effects, screen);
    else if (!isDirect) this.#blender.lay(surface, screen, true);
  }

  capture(shot: Shot<SceneLayers>, background: Color): Still {
    const { width, height } = this.#display.visible;
    const screen = this.#begin(shot, background);
    const hasBackground = !this.#hasBackdrop;
    const drawn = this.#blank(screen);
    this.#drawShot(shot, drawn);
    // The still outlasts the frame, so it does without depth and samples.
    const surface = this.#pool.make(screen.scissor.width, screen.scissor.height, false).standIn(screen);
    const { target } = surface;
    this.#blender.lay(drawn, surface, true);
    this.sweep();
    const dispose = (): void => target?.dispose();
    const still: Held = { surface, generation: target?.generation, hasBackground, width, height, dispose };
    return still;
  }

  /** Frees the targets that nothing has drawn with since the last sweep. */
  sweep(): void {
    this.#pool.sweep();
  }

  #begin({ from, to, mixer }: Shot<SceneLayers>, background: Color): Surface {
    const { viewport, buffer, pixelScale } = this.#display;
    const screen = this.#screen;
    const stack = this.#stack;
    setRect(screen.viewport, viewport.x, viewport.y, viewport.width, viewport.height);
    intersect(screen.scissor, viewport, buffer);
    screen.pixelScale = pixelScale;
    stack.drawTargets(mixer && isLive(from) ? from : this.#nobody, isLive(to) ? to : this.#nobody, screen);
    this.#background = background;
    this.#hasBackdrop = stack.hasBackdrop;
    return screen;
  }

  #drawShot(shot: Shot<SceneLayers>, surface: Surface): void {
    const { from, to, mixer } = shot;
    const prepared = mixer instanceof Prepared ? (mixer as Prepared<Transition>) : undefined;
    const covers = prepared?.recipe.covers;
    // A cover hides a lost picture as well as any other.
    const canMix = mixer && !prepared?.hasFailed && (covers || isLive(from) || isIntact(from));
    if (canMix && this.#mix(shot, prepared, surface)) return;
    this.#drawPicture(covers && shot.progress < 0.5 ? from : to, surface);
  }

  /** With no transition it crossfades. Returns false if the transition threw, leaving `surface` as it was. */
  #mix(
    { from, to, progress }: Shot<SceneLayers>,
    prepared: Prepared<Transition> | undefined,
    surface: Surface,
  ): boolean {
    const gl = this.#gl;
    const frame = this.#frame;
    const pool = this.#pool;
    const old = this.#render(from, surface);
    const next = to === from ? old : this.#render(to, surface);
    frame.from = old.read();
    frame.to = next.read();
    // The output always starts at pixel (0, 0), so that shaders can trust gl_FragCoord.
    const isDirect = !this.#hasBackdrop && surface.isWhole;
    const output = isDirect ? surface : pool.standIn(surface, false);
    // An opaque background fills any gaps in the mix. A translucent one would show twice.
    const isOpaque = !this.#hasBackdrop && this.#gpu.device.colors.read(this.#background)[3] === 1;
    output.clear(isOpaque ? (isDirect ? undefined : this.#background) : TRANSPARENT);
    let drew = true;
    if (prepared) {
      frame.progress = progress;
      frame.width = output.scissor.width;
      frame.height = output.scissor.height;
      frame.pixelScale = output.pixelScale;
      frame.framebuffer = output.framebuffer;
      frame.prepared = prepared.value;
      drew = prepared.draw(frame, "TRANSITION_FAILED");
    } else {
      gl.blendFunc(gl.ONE, gl.ZERO);
      this.#blender.draw(frame.from);
      gl.blendColor(0, 0, 0, progress);
      gl.blendFunc(gl.CONSTANT_ALPHA, gl.ONE_MINUS_CONSTANT_ALPHA);
      this.#blender.draw(frame.to);
    }
    pool.give(old);
    pool.give(next);
    if (isDirect) surface.clear(drew ? undefined : this.#background, true);
    else if (drew) this.#blender.lay(output, surface, !this.#hasBackdrop);
    return drew;
  }

  /** The picture alone, on a surface the size of `like`. */
  #render(picture: Picture<SceneLayers>, like: Surface): Surface {
    if (!isLive(picture) && isIntact(picture)) {
      const { surface, hasBackground } = picture as Required<Held>;
      const fits = surface.scissor.width === like.scissor.width && surface.scissor.height === like.scissor.height;
      if (fits && hasBackground !== this.#hasBackdrop) return surface;
    }
    const surface = this.#blank(like);
    this.#drawPicture(picture, surface);
    return surface;
  }

  #blank(like: Surface): Surface {
    return this.#pool.standIn(like, true).clear(this.#hasBackdrop ? TRANSPARENT : this.#background, true);
  }

  #drawPicture(picture: Picture<SceneLayers>, surface: Surface): void {
    if (isLive(picture)) this.#stack.drawScenes(picture, surface);
    else if (isIntact(picture)) {
      const still = picture as Required<Held>;
      const { visible } = this.#display;
      // Under "fill" a resize changes how much shows. The still keeps its scale, unless it must grow to cover.
      const cropX = visible.width / still.width;
      const cropY = visible.height / still.height;
      const growth = Math.max(1, cropX, cropY);
      surface.bind(surface.scissor);
      if (still.hasBackground && !this.#hasBackdrop) this.#gl.disable(this.#gl.BLEND);
      this.#blender.draw(still.surface.read(), cropX / growth, cropY / growth);
    }
  }
}

export function isLive(picture: Picture<SceneLayers>): picture is readonly SceneLayers[] {
  return Array.isArray(picture);
}

/** False once the context that it was drawn in has been lost. */
function isIntact(still: Still): boolean {
  const { surface, generation } = still as Held;
  return !!surface && surface.target?.generation === generation;
}
