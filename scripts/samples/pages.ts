import { escapeHtml } from "../../engine/tooling/html-page.js";
import { BENCHMARK } from "./benchmark.js";
import type { Sample } from "./catalogue.js";

const INDEX_STYLE = `
  :root { color-scheme: dark; --ink: #e9f3ec; --soft: #9bb3a4; --line: #24382d; --green: #5be39a }
  * { box-sizing: border-box }
  body {
    margin: 0; min-height: 100vh; color: var(--ink); font: 16px/1.5 system-ui, sans-serif;
    background: radial-gradient(70rem 30rem at 20% -10%, #17432c, transparent) no-repeat #0a120e;
  }
  header, main { max-width: 72rem; margin: auto; padding: 0 1.5rem }
  header { padding-block: 4rem 2.5rem }
  h1 { margin: 0; font-size: 3rem; letter-spacing: -0.03em }
  h1 span, dt { color: var(--green) }
  header p { margin: 0.25rem 0 0; color: var(--soft); font-size: 1.15rem }
  main { display: grid; gap: 1.5rem; grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr)); padding-bottom: 4rem }
  header a { color: var(--green) }
  main a {
    overflow: hidden; color: inherit; text-decoration: none; background: #101c16;
    border: 1px solid var(--line); border-radius: 14px; transition: border-color 0.15s, translate 0.15s;
  }
  main a:hover, main a:focus-visible { border-color: var(--green); outline: 0; translate: 0 -3px }
  .picture { display: grid; place-items: center; width: 100%; aspect-ratio: 16 / 9; object-fit: cover }
  div.picture { font-size: 3rem; color: var(--green); background: linear-gradient(135deg, #17432c, #0d1f17) }
  article { padding: 1.1rem 1.25rem 1.25rem }
  h2 { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; margin: 0 }
  h2 code { color: var(--soft); font-size: 0.8rem; font-weight: normal }
  article p { margin: 0.25rem 0 1rem }
  dl { display: grid; grid-template-columns: auto 1fr; gap: 0.2rem 1rem; margin: 0; font-size: 0.875rem }
  dt { grid-column: 1 }
  dd + dt, dd + dt + dd { margin-top: 0.6rem }
  dd { grid-column: 2; margin: 0; color: var(--soft) }`;

/** The bar lies above the canvas, where it covers no game's display. */
const BAR_STYLE = `
  :root { --bar: calc(30px + env(safe-area-inset-top)) }
  body { box-sizing: border-box; padding-top: var(--bar) }
  nav {
    position: fixed; inset: 0 0 auto; display: flex; justify-content: space-between; box-sizing: border-box;
    height: var(--bar); padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
    color: #9bb3a4; background: #0a120e; font: 14px/30px system-ui, sans-serif; white-space: nowrap;
  }
  nav > * { padding: 0 0.9rem; outline-offset: -2px }
  nav a { color: #5be39a; text-decoration: none }
  nav a:hover { text-decoration: underline }`;

/** For a sample's own page: the way back to the list. It moves before the canvas, where Shift+Tab looks for it. */
export function sampleBar({ title }: Sample): string {
  return `<style>${BAR_STYLE}</style>
<nav><a href="../">&larr; All samples</a><span>${escapeHtml(title)}</span></nav>
<script>document.body.prepend(document.querySelector("nav"))</script>`;
}

export function indexPage(samples: Sample[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Greenroom samples</title>
<link rel="icon" href="data:,">
<style>${INDEX_STYLE}</style>
<header>
  <h1><span>Green</span>room</h1>
  <p>Sample games. Edit one under <code>samples/</code> and its page follows at once.</p>
  <p>The <a href="${BENCHMARK}/">sprite benchmark</a> runs on your own GPU.</p>
</header>
<main>${samples.map(card).join("\n")}</main>`;
}

function card({ name, title, description, controls, teaches, hasThumbnail }: Sample): string {
  const url = `${encodeURIComponent(name)}/`;
  const list = (term: string, lines: string[]): string =>
    `<dt>${term}</dt>${lines.map((line) => `<dd>${escapeHtml(line)}</dd>`).join("")}`;
  return `<a href="${url}">
  ${hasThumbnail ? `<img class="picture" src="${url}thumbnail.png" alt="">` : '<div class="picture">&#9654;&#65038;</div>'}
  <article>
    <h2>${escapeHtml(title)} <code>samples/${escapeHtml(name)}</code></h2>
    <p>${escapeHtml(description)}</p>
    <dl>${list("Controls", controls)}${list("Teaches", teaches)}</dl>
  </article>
</a>`;
}
