/** The sprite benchmark of `npm start`. Each engine runs in a frame of its own, and they take turns. */
import type { Entry } from "../entries.js";
import { amount } from "../figure.js";
import { interleave } from "../interleave.js";
import type { Harness, Mode } from "./harness.js";

const ROUNDS = 5;
/** Milliseconds. */
const WARM_UP = 500;
const TURN = 100;

interface Contestant {
  name: string;
  frame: HTMLIFrameElement;
  harness: Harness;
}

const form = document.forms[0];
const [button, status, results, screen] = ["button", "output", "tbody", "#screen"].map(
  (selector) => document.querySelector(selector) as HTMLElement,
);
const entries: Entry[] = JSON.parse(form.dataset.entries as string);

async function open({ name, work }: Entry, count: number): Promise<Contestant> {
  const frame = screen.appendChild(Object.assign(document.createElement("iframe"), { src: "arena.html", title: name }));
  status.textContent = `Starting ${name}`;
  await new Promise((resolve) => frame.addEventListener("load", resolve));
  const { harness } = frame.contentWindow as Window & { harness: Harness };
  await harness.open(`${work}.js`, count, true);
  return { name, frame, harness };
}

async function turn({ name, frame, harness }: Contestant, mode: Mode, budget: number): Promise<number[]> {
  status.textContent = `Timing ${name}`;
  for (const other of screen.children) other.classList.toggle("shown", other === frame);
  await new Promise((resolve) => setTimeout(resolve));
  return harness.time(mode, budget);
}

async function run(count: number): Promise<string> {
  const contestants: Contestant[] = [];
  screen.replaceChildren();
  results.replaceChildren();
  for (const entry of entries) contestants.push(await open(entry, count));
  for (const contestant of contestants) await turn(contestant, "main", WARM_UP);
  const main = await interleave(contestants, ROUNDS, (contestant) => turn(contestant, "main", TURN));
  const whole = await interleave(contestants, ROUNDS, (contestant) => turn(contestant, "whole", TURN));
  for (const [i, { name }] of contestants.entries()) {
    const row = (results as HTMLTableSectionElement).insertRow();
    const times = [main[i], whole[i]].map(({ median, spread }) => `${amount(median)} ms ±${Math.round(spread * 100)}%`);
    for (const text of [name, ...times]) row.insertCell().textContent = text;
  }
  await turn(contestants[0], "whole", 0);
  return `${amount(count)} sprites on ${contestants[0].harness.renderer()}`;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  button.toggleAttribute("disabled", true);
  status.textContent = await run(Number(new FormData(form).get("count"))).catch((thrown) => `Failed: ${thrown}`);
  button.toggleAttribute("disabled", false);
});
