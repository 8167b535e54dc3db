import { messageOf } from "../../core/error.js";
import type { Flight } from "../../testing/flight/flight.js";
import { formatRecording } from "../../testing/recording/format.js";

const PANEL =
  "position: fixed; inset: auto 0 0; z-index: 2147483647; display: flex; flex-direction: column; max-height: 50vh;" +
  "font: 14px/1.45 ui-monospace, monospace; color: #ffe3e0; background: #2a0f12f0; border-top: 3px solid #ff6b5e";
const TEXT = "margin: 0; padding: 12px 16px; overflow: auto; white-space: pre-wrap; font: inherit";
const OFFER =
  "display: flex; flex-wrap: wrap; align-items: center; gap: 8px 12px; padding: 10px 16px; color: #e8bdb8;" +
  "background: #0005; font: 13px/1.4 system-ui, sans-serif";
const BUTTON =
  "padding: 6px 12px; border: 0; border-radius: 6px; cursor: pointer; font: 600 13px system-ui, sans-serif;" +
  "color: #2a0f12; background: #ffb4ab";
const MOST_MESSAGES = 20;
const FILE = "bug.replay";

/** Why a recording does not hold the error that is being shown. */
const GAPS = {
  "hot-reload": "This error is not in the recording, which stops at the first hot reload: no replay can follow one.",
  limit: "This error is not in the recording, which stopped at its memory limit.",
  disposed: undefined,
};

/** Shows errors at the foot of the page, as text, and leaves the game in view. */
export class Overlay {
  readonly #panel = styled("div", PANEL);
  readonly #text = Object.assign(styled("pre", TEXT), { id: "greenroom-errors", role: "alert" });
  readonly #offer = Object.assign(styled("div", OFFER), { id: "greenroom-recording" });
  readonly #messages = new Set<string>();

  show(message: string): void {
    if (this.#messages.size < MOST_MESSAGES) this.#messages.add(message);
    this.#text.textContent = [...this.#messages].join("\n\n");
    this.#panel.prepend(this.#text);
    document.body.append(this.#panel);
  }

  /** Adds the way to the recording of a game whose error is being shown, or says why none holds that error. */
  offer(flight: Flight): void {
    const gap = flight.ended && GAPS[flight.ended];
    const download = (label: string): HTMLElement =>
      button(label, () => save(flight).catch((thrown) => this.show(messageOf(thrown))));
    const record = button("Reload and record", () => location.reload());
    if (flight.obstacle) this.#offer.replaceChildren(`There is no recording. ${flight.obstacle}`);
    else if (gap) this.#offer.replaceChildren(record, download("Download it all the same"), gap);
    else this.#offer.replaceChildren(download("Download the recording"), `Then: npx greenroom replay ${FILE} --watch`);
    this.#panel.append(this.#offer);
  }

  clear(): void {
    this.#messages.clear();
    this.#offer.remove();
    this.#panel.remove();
  }
}

async function save(flight: Flight): Promise<void> {
  const href = URL.createObjectURL(new Blob([formatRecording(await flight.take())]));
  Object.assign(document.createElement("a"), { href, download: FILE }).click();
  URL.revokeObjectURL(href);
}

function button(label: string, onclick: () => unknown): HTMLElement {
  // With the focus it would take the keys from the game.
  const onmousedown = (event: Event): void => event.preventDefault();
  return Object.assign(styled("button", BUTTON), { textContent: label, onclick, onmousedown });
}

function styled(tag: string, style: string): HTMLElement {
  const element = document.createElement(tag);
  element.style.cssText = style;
  return element;
}
