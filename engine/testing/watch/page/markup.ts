/** CSS pixels. The game has the rest of the window. */
export const DESK_HEIGHT = 124;

const icon = (path: string, name = ""): string => `<svg viewBox="0 0 16 16" class="${name}"><path d="${path}"/></svg>`;
const button = (id: string, title: string, face: string): string =>
  `<button id="${id}" title="${title}" aria-label="${title}">${face}</button>`;

/** The watching page's controls, for a shadow root, where a game's styles do not reach. It holds none of a game's text. */
export function markup(): string {
  return `<style>
* { box-sizing: border-box; margin: 0 }
[hidden] { display: none !important }
#screen, #desk { position: fixed; z-index: 2147483647; color: #e8eaf0; font: 13px/1.4 system-ui, sans-serif }
#screen { inset: 0 0 ${DESK_HEIGHT}px; pointer-events: none; overflow: hidden }
#still { position: absolute; inset: 0; width: 100%; height: 100% }
#pointer { position: absolute; width: 18px; height: 18px; margin: -9px; border: 2px solid #fff; border-radius: 50%;
  box-shadow: 0 0 0 1px #000a }
#pointer.down { background: #fff9 }
#seeking { position: absolute; inset: 0; display: grid; place-content: center; background: #0b0d12a8; font-size: 16px;
  font-variant-numeric: tabular-nums; animation: appear .2s .25s backwards }
@keyframes appear { from { opacity: 0 } }
#notes { position: absolute; inset: auto 16px 14px; display: grid; gap: 6px; justify-items: start }
#finding, #gaps { max-width: 860px; padding: 9px 14px; border-radius: 8px; pointer-events: auto; background: #171a22f2;
  border-left: 4px solid #7d8597; box-shadow: 0 4px 18px #0008 }
#finding { border-color: #ff6b5e; background: #2a1215f5 }
#finding.mismatch { border-color: #ffc145; background: #2a2210f5 }
#message { max-height: 22vh; margin-top: 3px; overflow: auto; white-space: pre-wrap; opacity: .88;
  font: 12.5px/1.45 ui-monospace, monospace }
#desk { inset: auto 0 0; height: ${DESK_HEIGHT}px; padding: 22px 20px 0; background: #12141b; border-top: 1px solid #282c38;
  user-select: none }
#timeline { position: relative; height: 32px }
#scenes { position: absolute; inset: 0; overflow: hidden; border-radius: 6px; background: #222633 }
#scenes div { position: absolute; top: 0; bottom: 0; overflow: hidden; text-indent: 8px; line-height: 32px;
  white-space: nowrap; text-overflow: ellipsis; font-size: 12px; font-weight: 600; box-shadow: inset 1px 0 #12141b }
#scenes .narrow { color: transparent }
#ahead { position: absolute; inset: 0 0 0 auto; background: #12141b70; border-radius: 0 6px 6px 0 }
#head { position: absolute; top: -4px; bottom: -4px; width: 3px; margin-left: -1px; border-radius: 2px; background: #fff;
  box-shadow: 0 0 0 1px #12141b }
#slider { position: absolute; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: pointer; appearance: none }
#slider::-webkit-slider-thumb { appearance: none; width: 1px; height: 32px }
#slider::-moz-range-thumb { width: 1px; border: 0 }
#timeline:has(#slider:focus-visible) #head, button:focus-visible { outline: 2px solid #8ab4ff; outline-offset: 1px }
button { border: 0; padding: 0; color: inherit; background: none; font: inherit; cursor: pointer }
#flags button { position: absolute; top: -17px; width: 16px; height: 16px; margin-left: -8px; color: #1a0b0a;
  background: #ff6b5e; border-radius: 50%; font: 800 11px/16px system-ui, sans-serif }
#flags button::after { content: ""; position: absolute; left: 7px; top: 15px; width: 2px; height: 34px;
  background: inherit; pointer-events: none }
#flags .mismatch { background: #ffc145 }
#row { display: flex; align-items: center; gap: 2px; height: 44px; margin-top: 8px; white-space: nowrap }
#row button { flex: none; min-width: 34px; height: 34px; border-radius: 7px; display: grid; place-content: center }
#row button:hover { background: #272b38 }
#row #play { width: 38px; height: 38px; margin: 0 4px; border-radius: 50%; color: #12141b; background: #e8eaf0 }
#row #speed { width: 50px; margin: 0 8px; font-weight: 600; background: #1d212c }
svg { width: 16px; height: 16px; fill: currentColor }
#play.playing .start, #play:not(.playing) .stop { display: none }
#clock, #frame { margin: 0 8px; font-variant-numeric: tabular-nums }
#clock { font-weight: 600 }
#frame, #title, #help { color: #8e96a8 }
#held { flex: 1; display: flex; gap: 4px; margin: 0 8px; overflow: hidden }
kbd { padding: 2px 7px; border-radius: 5px; background: #2c3141; box-shadow: 0 1px #0008; font: 12px system-ui, sans-serif }
#title { overflow: hidden; text-overflow: ellipsis }
#help { margin-top: -3px; overflow: hidden; white-space: nowrap; font-size: 11px; text-align: right; opacity: .8 }
</style>
<div id="screen">
  <canvas id="still" hidden></canvas>
  <div id="pointer" hidden></div>
  <div id="seeking" hidden></div>
  <div id="notes">
    <p id="gaps" hidden></p>
    <div id="finding" role="alert" hidden><b id="verdict"></b><pre id="message"></pre></div>
  </div>
</div>
<div id="desk">
  <div id="timeline">
    <div id="scenes"></div><div id="ahead"></div><div id="head"></div>
    <input id="slider" type="range" min="0" value="0" aria-label="Frame">
    <div id="flags"></div>
  </div>
  <div id="row">
    ${button("earlier", "To the mark before", icon("M2 3h2v10H2zM14 3v10L5 8z"))}
    ${button("back", "A frame back", icon("M10.5 2.5 12 4 8 8l4 4-1.5 1.5L5 8z"))}
    ${button("play", "Play or pause", icon("M4 2v12l10-6z", "start") + icon("M3 2h4v12H3zM9 2h4v12H9z", "stop"))}
    ${button("on", "A frame on", icon("M5.5 2.5 4 4l4 4-4 4 1.5 1.5L11 8z"))}
    ${button("later", "To the next mark", icon("M12 3h2v10h-2zM2 3v10l9-5z"))}
    ${button("speed", "Speed", "")}
    <span id="clock"></span><span id="frame"></span><span id="held"></span><span id="title"></span>
  </div>
  <p id="help">Space plays · ← → a frame, with Shift 60 · ↑ ↓ marks · Home, End · − + speed</p>
</div>`;
}
