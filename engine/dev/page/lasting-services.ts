import { type Class, type Evaluate, lineageOf, type Member, membersOf, unindented } from "./class-members.js";

/** What a page knows of the code that it runs. */
export interface Surroundings {
  /** Holds the classes that are never rebuilt. */
  readonly engine: ReadonlySet<unknown>;
  /** Gives nothing for a class that is declared in a function. */
  scopeOf(type: Class): Evaluate | undefined;
  warn(message: string): void;
}

/** One application service, under all the classes that builds have made for it. */
interface Slot {
  readonly service: Record<string, unknown>;
  /** The source of each member, as it was when it last had its effect on the service. */
  readonly applied: Map<string, Omit<Member, "owner">>;
  latest: Class;
  /** The build that `latest` is from. */
  build: number;
}

const PRIVATE_MEMBER = /\.#[\p{ID_Start}_$]/u;
/** A function as a field's value. esbuild wraps it in a call that names it. */
const FUNCTION = /^(\/\*.*?\*\/ __name\()?(async\b|function\b|\([^(]|[\w$]+\s*=>|this\.[\w$]+\.bind\(this\)$)/;

/**
 * Keeps the application's services over reloads. Each build makes new classes, which would each get a new instance, so
 * a new class is taken for the earlier one of the same name, and the instance is given its code.
 */
export class LastingServices {
  readonly #surroundings: Surroundings;
  readonly #slots: Slot[] = [];
  readonly #slotOf = new WeakMap<Class, Slot>();
  #build = 0;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  beginBuild(): void {
    this.#build++;
  }

  /** The instance for a class that the application does not know. `make` makes a new one. */
  provide(type: Class, make: () => object): object {
    if (typeof type !== "function" || this.#surroundings.engine.has(type)) return make();
    const known = this.#slotOf.get(type);
    if (known) return known.service;

    const namesakes = this.#slots.filter(({ latest, build }) => latest.name === type.name && build < this.#build);
    const earlier = namesakes.find(({ latest }) => sourceOf(latest) === sourceOf(type)) ?? namesakes[0];
    const slot = earlier ?? { service: make() as Slot["service"], applied: membersOf(type), latest: type, build: 0 };
    if (earlier) this.#renew(earlier, type);
    else this.#slots.push(slot);
    slot.latest = type;
    slot.build = this.#build;
    this.#slotOf.set(type, slot);
    return slot.service;
  }

  #renew({ service, applied }: Slot, type: Class): void {
    const source = sourceOf(type);
    const running = sourceOf(service.constructor as Class);
    const warn = (what: string): void =>
      this.#surroundings.warn(
        `The service ${type.name} keeps its state, but ${what}. Reload the page to make it anew.`,
      );
    // New methods cannot reach the #private members of the old class.
    if (PRIVATE_MEMBER.test(source + running)) {
      if (source !== running) warn("also its old code, since it has #private members");
      return;
    }
    Object.setPrototypeOf(service, type.prototype);
    const members = membersOf(type);
    const handedOn = namesHandedOn(applied);
    if (constructorsIn(members) !== constructorsIn(applied)) warn("its new constructor has not run");

    for (const [name, member] of members) {
      if (name.startsWith("constructor ")) continue;
      const before = applied.get(name);
      const isHandedOn = handedOn.has(name) && typeof service[name] === "function";
      if (!isHandedOn && this.#apply(service, name, member, before)) applied.set(name, member);
      else if (member.text === before?.text) continue;
      else if (isHandedOn) warn(`its constructor handed on the old ${name}`);
      else warn(name in service ? `also the old value of its field ${name}` : `it lacks the new field ${name}`);
    }
    // A class that is written on one line shows no members.
    for (const [name, value] of Object.entries(service)) {
      const text = typeof value === "function" && !members.has(name) ? unindented(`${value}`) : "";
      if (running.includes(text) && !source.includes(text)) warn(`also the old code of ${name}`);
    }
  }

  /** Says whether the service is now as if it had been made with this member. What the game has changed, it keeps. */
  #apply(service: Slot["service"], name: string, member: Member, before: Omit<Member, "owner"> | undefined): boolean {
    const { owner, value } = member;
    const present = service[name];
    const isBound = typeof present === "function" && present.name.startsWith("bound ");
    if (value === undefined) {
      const wasField = before?.value !== undefined && typeof present === "function";
      if (wasField) delete service[name];
      else if (isBound && present.name === `bound ${name}`) service[name] = owner.prototype[name].bind(service);
      return true;
    }
    const isNew = !Object.hasOwn(service, name);
    // Also if its text is the same: what it refers to is from the old build.
    const isCode = FUNCTION.test(value) && typeof present === "function";
    if (isCode && !isNew && !isBound && !before?.value?.includes(unindented(`${present}`))) return true;
    if (!isNew && !isCode && value === before?.value) return true;
    try {
      if (isCode || (isNew && !isJson(value))) service[name] = this.#evaluate(owner, value, service);
      else if (isNew || !isJson(before?.value) || isSame(present, before?.value)) service[name] = JSON.parse(value);
      return true;
    } catch {
      return false;
    }
  }

  #evaluate(owner: Class, code: string, service: object): unknown {
    const evaluate = this.#surroundings.scopeOf(owner);
    if (!evaluate) throw new Error(`${owner.name} is declared in a function.`);
    // A class may know itself by a name that nothing outside it has.
    const [, self = "_"] = /^class (?!extends\b)([\w$]+)/.exec(`${owner}`) ?? [];
    return (evaluate.call(service, `(${self}) => (${code}\n)`) as (self: Class) => unknown)(owner);
  }
}

function sourceOf(type: Class): string {
  return unindented(lineageOf(type).join("\n"));
}

function constructorsIn(members: Slot["applied"]): string {
  return [...members].flatMap(([name, { text }]) => (name.startsWith("constructor ") ? text : [])).join("\n");
}

/** The members that a service took as values while it was made. If one is a function, someone may hold it still. */
function namesHandedOn(members: Slot["applied"]): Set<string> {
  const fields = [...members.values()].flatMap(({ value }) => (value && !FUNCTION.test(value) ? value : []));
  const code = [constructorsIn(members), ...fields].join("\n").replace(/this\.([\w$]+) = this\.\1\.bind\(this\)/g, "");
  return new Set(Array.from(code.matchAll(/this\.([\w$]+)(?![\w$(]| = )/g), ([, name]) => name));
}

function isJson(text = ""): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function isSame(value: unknown, json = ""): boolean {
  return JSON.stringify(value) === JSON.stringify(JSON.parse(json));
}
