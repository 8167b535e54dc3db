import { AnimatedSprite, clamp, Entity, type Sprite } from "greenroom-engine";
import { Band } from "../sound/band.js";
import { halo } from "../view/art.js";
import { burst } from "./puff.js";
import type { Setting } from "./setting.js";

// Pixels and seconds. A full jump rises a little over three tiles and clears four.
const RUN_SPEED = 110;
const GRIP = { ground: 900, air: 650, turning: 1500 };
const JUMP_SPEED = 305;
const GRAVITY = { rising: 900, apex: 550, falling: 1200, cutShort: 2300 };
const APEX_SPEED = 35;
const FASTEST_FALL = 320;
/** A jump still works this long after running off an edge. */
const COYOTE_TIME = 0.1;
/** A jump pressed this long before landing is kept for it. */
const BUFFER_TIME = 0.12;

/** Wick. Its position is the middle of its feet. */
export class Hero extends Entity<Setting> {
  override name = "wick";
  facing = 1;
  state: "playing" | "snuffed" | "cheering" = "playing";

  #sprite!: AnimatedSprite;
  #halo!: Sprite;
  #coyoteLeft = 0;
  #bufferLeft = 0;
  /** The latest speed in the air, since landing has already zeroed the velocity when this entity hears of it. */
  #fallSpeed = 0;
  /** Above 0 is flat and wide, below 0 tall and thin. */
  #squash = 0;
  #stride = 0;

  override onCreate(): void {
    this.#halo = this.attach(halo(this.scene.art, -19, this.scene.glow));
    this.#sprite = this.attach(new AnimatedSprite(this.scene.art.wick, { clip: "idle" }));
    this.node.z = 0.5;
    this.addCollider({ y: -7, width: 10, height: 14 });
    this.acceleration.y = GRAVITY.falling;
  }

  override fixedUpdate(step: number): void {
    if (this.state !== "snuffed") {
      this.#run(step, this.state === "playing" ? this.scene.input.axis("move") : 0);
      if (this.state === "playing") this.#jump(step);
      this.#fall();
    }
    this.#pose(step);
  }

  /** Off a foe, or away from one. As with a jump, holding the button takes it higher. */
  bounce(speedX = this.velocity.x): void {
    this.velocity.x = speedX;
    this.velocity.y = -JUMP_SPEED;
    this.#coyoteLeft = 0;
    this.#squash = -0.3;
  }

  /** It hops and falls out of the level, through everything. */
  snuff(): void {
    this.state = "snuffed";
    this.colliders[0].enabled = false;
    this.#halo.visible = false;
    this.#sprite.play("snuffed");
    this.bounce(-30 * this.facing);
    this.acceleration.y = GRAVITY.falling;
    burst(this.scene, "splash", this, 7, 130);
  }

  #run(step: number, pull: number): void {
    const { velocity } = this;
    const grip = pull * velocity.x < 0 ? GRIP.turning : this.isOnGround ? GRIP.ground : GRIP.air;
    velocity.x += clamp(pull * RUN_SPEED - velocity.x, -grip * step, grip * step);
    if (pull !== 0) this.facing = Math.sign(pull);
    if (this.isOnGround) this.#stride += Math.abs(velocity.x) * step;
    if (this.#stride > 30) {
      this.#stride = 0;
      burst(this.scene, "dust", this, 1, 18);
    }
  }

  #jump(step: number): void {
    const { input } = this.scene;
    this.#coyoteLeft = this.isOnGround && this.velocity.y >= 0 ? COYOTE_TIME : this.#coyoteLeft - step;
    this.#bufferLeft = input.pressed("jump") ? BUFFER_TIME : this.#bufferLeft - step;
    if (input.pressed("down") && !this.platform) this.dropThrough();
    if (this.#coyoteLeft <= 0 || this.#bufferLeft <= 0) return;
    this.#bufferLeft = 0;
    this.bounce();
    burst(this.scene, "dust", this, 2, 30);
    this.scene.app.use(Band).play("jump");
  }

  #fall(): void {
    const { velocity, acceleration } = this;
    if (!this.scene.input.down("jump")) acceleration.y = velocity.y < 0 ? GRAVITY.cutShort : GRAVITY.falling;
    else if (Math.abs(velocity.y) < APEX_SPEED) acceleration.y = GRAVITY.apex;
    else acceleration.y = velocity.y < 0 ? GRAVITY.rising : GRAVITY.falling;
    velocity.y = Math.min(velocity.y, FASTEST_FALL);

    if (this.isOnGround && this.#fallSpeed > 120) {
      this.#squash = (0.4 * this.#fallSpeed) / FASTEST_FALL;
      burst(this.scene, "dust", this, 2, 55);
      this.scene.app.use(Band).play("land");
    }
    this.#fallSpeed = this.isOnGround ? 0 : velocity.y;
  }

  #pose(step: number): void {
    const sprite = this.#sprite;
    this.#squash *= 1 - 11 * step;
    sprite.scaleX = 1 + this.#squash;
    sprite.scaleY = 1 - this.#squash;
    sprite.flipX = this.facing < 0;
    if (this.state === "cheering") sprite.play("cheer");
    else if (this.state === "snuffed") sprite.rotation -= 4 * this.facing * step;
    else if (this.isOnGround) sprite.play(Math.abs(this.velocity.x) > 10 ? "run" : "idle");
    else sprite.play(this.velocity.y < 0 ? "jump" : "fall");
  }
}
