import { expect, test } from "vitest";
import { LastingServices } from "./lasting-services.js";

/** Makes a service of the first class, plays with it, and reloads it with the second. Both are text, to keep their layout. */
function reload(before, after, play = () => {}, hasScope = true) {
  const warnings = [];
  const evaluate = new Function("return eval(arguments[0])");
  const scopeOf = () => (hasScope ? evaluate : undefined);
  const services = new LastingServices({ engine: new Set(), scopeOf, warn: (message) => warnings.push(message) });
  const use = (members) => {
    const type = evaluate(Array.isArray(members) ? `(class S {\n\t${members.join("\n\t")}\n})` : `(${members})`);
    return services.provide(type, () => new type());
  };
  const service = use(before);
  play(service);
  services.beginBuild();
  expect(use(after)).toBe(service);
  return { service, warnings: warnings.join("\n") };
}

test.for([
  ["an arrow", ["f = () => this.n;"], ["f = () => this.n + 1;"]],
  ["an arrow of several lines", ["f = () => {\n\t\treturn 0;\n\t};"], ["f = () => {\n\t\treturn this.n + 1;\n\t};"]],
  [
    "a field that binds a method",
    ["f = this.g.bind(this);", "g() {}"],
    ["f = this.g.bind(this);", "g() { return 6; }"],
  ],
  ["a method that was an arrow", ["f = () => 0;"], ["f() { return this.n + 1; }"]],
  ["an arrow that was a method", ["f() {}"], ["f = () => this.n + 1;"]],
  ["a new field of any kind", [], ["seen = new Set([1]);", "f() { return this.n + this.seen.size; }"]],
  ["a setting that the game has left alone", ["k = 0;"], ["k = 1;", "f() { return this.n + this.k; }"]],
  [
    "a method that the constructor binds",
    ["constructor() {\n\t\tthis.f = this.f.bind(this);\n\t}", "f() {}"],
    ["constructor() {\n\t\tthis.f = this.f.bind(this);\n\t}", "f() { return this.n + 1; }"],
  ],
])("%s takes effect on the service, whose state is kept", ([, before, after]) => {
  const { service, warnings } = reload(["n = 0;", ...before], ["n = 1;", ...after], (it) =>
    Object.assign(it, { n: 5 }),
  );
  expect([service.f(), warnings]).toEqual([6, ""]);
});

test("a callback that the game has set is state", () => {
  const { service, warnings } = reload(["f = () => 0;"], ["f = () => 1;"], (it) => Object.assign(it, { f: () => 9 }));
  expect([service.f(), warnings]).toEqual([9, ""]);
});

const ASSIGNS = "constructor() {\n\t\tthis.onkeydown = this.f;\n\t}";
const HANDS_ON = "constructor() {\n\t\tthis.listeners = [this.f];\n\t}";
test.for([
  ["its constructor handed on the old f", ["f = () => 0;", HANDS_ON], ["f = () => 1;", HANDS_ON]],
  ["its constructor handed on the old f", ["f() {}", HANDS_ON], ["f() { return 1; }", HANDS_ON]],
  ["its constructor handed on the old f", ["f = () => 0;", "g = this.f;"], ["f = () => 1;", "g = this.f;"]],
  ["its constructor handed on the old f", ["f = () => 0;", ASSIGNS], ["f = () => 1;", ASSIGNS]],
  ["the old value of its field on", ["on = { a: () => 0 };"], ["on = { a: () => 1 };"]],
  ["the old code of f", "class S { f = () => 0; }", "class S { f = () => 1; }"],
  ["the old value of its field f", ["f = () => 0;"], ["f = () => 1;"], false],
])("what cannot take effect is told, and only if it has changed: %s", ([warning, before, after, hasScope]) => {
  expect(reload(before, after, undefined, hasScope).warnings).toContain(warning);
  expect(reload(before, before, undefined, hasScope).warnings).toBe("");
});
