import { Random } from "greenroom-engine";
import { expect, test } from "vitest";
import { PLANETS } from "../planets.js";
import { pilot } from "./pilot.js";
import { Race } from "./race.js";

test.each(PLANETS)("on $name two pilots finish with a winner, and every star is in one place", (planet) => {
  const heard = new Set();
  for (let seed = 0; seed < 5; seed++) {
    const race = new Race(planet, new Random(seed));
    race.onEvent = (what) => heard.add(what);
    while (!race.isOver && race.time < 120) {
      for (const [i, ship] of race.ships.entries()) pilot(race, i, i ? planet.skill : 0.7, ship.controls);
      race.step(1 / 60);
    }
    expect(race.isOver).toBe(true);
    const carried = race.ships.flatMap((ship) => ship.tail.map((star) => star.carrier === ship));
    expect(carried).toEqual(race.stars.filter((star) => star.carrier).map(() => true));
  }
  expect([...heard]).toEqual(expect.arrayContaining(["star", "bank", "steal"]));
});

test("a crash scatters the tail, and banking pays more for each third star", () => {
  const race = new Race(PLANETS[0], new Random(1));
  const [ship] = race.ships;
  const arriveAt = (place) => {
    for (const star of race.stars.slice(0, 7)) ship.take(star);
    for (const star of race.stars.slice(7)) star.wait = 1;
    ship.place.copy(place);
    race.step(1 / 60);
    return [ship.tail.length, ship.score];
  };
  race.time = 0;
  expect(arriveAt(race.crystals[0])).toEqual([0, 0]);
  expect(arriveAt(race.beacon)).toEqual([0, 12]);
});
