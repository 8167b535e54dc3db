import {
  DirectionalLight,
  Group3D,
  Mesh3D,
  type Random,
  type Stage3D,
  sphere,
  type Texture,
  torus,
} from "greenroom-engine";
import type { Planet } from "../planets.js";
import { RADIUS } from "../rules/sphere.js";
import { rgb } from "./facets.js";
import { hills, starField } from "./scenery.js";

const DISTANCE = 400;

/** The dome goes wherever the camera does. */
const DOME = "void main() { placeVertex(position + cameraPosition); }";

/** The glow of the air depends on how closely the line of sight grazes the planet. */
const AIR = `
uniform vec3 air;
uniform float radius;
void main() {
  vec3 sight = normalize(vPosition - cameraPosition);
  float height = length(cameraPosition + sight * max(-dot(cameraPosition, sight), 0.0)) - radius;
  float glow = clamp(1.0 - height / 5.0, 0.0, 1.0);
  glow *= glow;
  fragColor = vec4(vColor.rgb + air * glow * (0.5 + glow * 0.7), 1.0);
}`;

/** Nebula, stars, a ringed giant and the light that they stand for. */
export function buildSky(stage: Stage3D, planet: Planet, bands: Texture, random: Random): Group3D {
  const sky = new Group3D();
  const dome = sphere({ radius: DISTANCE, segments: 36 });
  const clouds = hills(random, 4);
  const colors = Array.from({ length: dome.positions.length / 3 }, (_, i) => {
    const [x, y, z] = [0, 1, 2].map((axis) => dome.positions[i * 3 + axis] / DISTANCE);
    const density = Math.min(Math.max(0.4 + clouds({ x, y, z }) * 0.4, 0.05), 1);
    return rgb(planet.nebula).map((part, channel) => part * density * 0.8 + [0.01, 0.01, 0.05][channel]);
  });
  const uniforms = { air: rgb(planet.air), radius: RADIUS - 1.5 };
  const air = stage.material({ name: "air", vertex: DOME, fragment: AIR, uniforms });
  // Mirrored through its centre by the negated positions, it faces inwards. It goes last, to fill only what is left.
  const inside = { ...dome, positions: Array.from(dome.positions, (value) => -value), colors: colors.flat() };
  sky.add(new Mesh3D(stage.geometry(inside), air, { cullable: false, order: 1 }));
  const specks = stage.material({ lit: false, vertex: DOME, doubleSided: true });
  sky.add(new Mesh3D(stage.geometry(starField(random, DISTANCE * 0.9)), specks, { cullable: false }));

  const globe = stage.geometry(sphere({ radius: 1, segments: 36 }));
  const skin = stage.material({ texture: bands, color: planet.giant });
  const giant = sky.add(new Mesh3D(globe, skin, { position: [-78, -56, -190], rotation: [0.55, 0, 0.4], scale: 21 }));
  const dust = stage.material({ lit: false, color: planet.giant, opacity: 0.4 });
  for (const [radius, tube] of [
    [1.5, 0.16],
    [1.9, 0.18],
  ]) {
    giant.add(
      new Mesh3D(stage.geometry(torus({ radius, tube, segments: 56, sides: 4 })), dust, { scale: [1, 0.01, 1] }),
    );
  }
  sky.add(new Mesh3D(globe, skin, { position: [120, -110, 90], rotation: [1, 0, 0], scale: 13 }));
  sky.add(new Mesh3D(globe, skin, { position: [-110, 120, 80], rotation: [0, 0, 1], scale: 9 }));

  stage.ambient = 0x70748c;
  sky.add(new DirectionalLight({ direction: [-0.7, -0.6, -0.35], color: 0xffe8c8, intensity: 0.62 }));
  sky.add(new DirectionalLight({ direction: [0.6, 0.7, 0.3], color: 0x98a8ff, intensity: 0.5 }));
  return sky;
}
