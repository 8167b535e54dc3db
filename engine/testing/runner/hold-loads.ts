import { Asset } from "../../assets/asset.js";
import { type AssetCache, addressOf } from "../../assets/cache.js";
import type { Loader } from "../../assets/loader.js";
import { resolveUrl } from "../../assets/url.js";
import { copyArgs, equalArgs } from "../../core/args.js";
import type { ReportError } from "../../core/error.js";
import { MultiMap } from "../../core/multi-map.js";
import type { Actor } from "../../scenes/actor.js";
import type { Director } from "../../scenes/director.js";
import type { Wakes } from "./wakes.js";

/** Gives the game a stand-in for each asset, which holds the real one, and advances and finishes when `wakes` says. */
export function holdAssets(cache: AssetCache, wakes: Wakes, report: ReportError): void {
  const standIns = new MultiMap<string, { standIn: Asset; maker: object; settings: unknown }>();
  const get = <Value, Options>(loader: Loader<Value, Options>, written: string, options: Options): Asset<Value> => {
    const url = resolveUrl(written, cache.base);
    const address = addressOf(url);
    for (const { standIn, maker, settings } of standIns.get(address)) {
      if (maker === loader && equalArgs(settings, options)) return standIn as Asset<Value>;
    }
    const real = cache.get(loader, written, options);
    const standIn = new Asset<Value>(loader.kind, url, report);
    const entry = { standIn, maker: loader, settings: copyArgs(options) };
    const holder = { owner: standIn, onProgress: () => wakes.notify() };
    standIns.add(address, entry);
    real.holders.add(holder);
    standIn.scope.own(() => {
      standIns.delete(address, entry);
      real.release(holder);
    });
    const name = `${loader.kind} ${fileName(loader.nameOf?.(options) ?? url)}`;
    standIn.follow(wakes.hold(name, true, real.value, { real, told: standIn }));
    return standIn;
  };
  cache.front = { get };
}

/** The part of a URL that is the same on every host. */
function fileName(url: string): string {
  return /^(data|blob):/.exec(url)?.[1] ?? unescaped(url.replace(/[?#].*/s, "").replace(/.*[/\\]/s, ""));
}

/** A page escapes the spaces and accents of a URL, and Node does not. `decodeURIComponent` would throw at a lone `%`. */
export function unescaped(name: string): string {
  return name.replace(/(%[\da-f]{2})+/gi, (run) => new URLSearchParams(`=${run}`).get("") ?? run);
}

/** Holds back the end of each async `load()` and of each lazy import. `onActor` hears of each scene that is loaded. */
export function holdScenes({ context: { seams } }: Director, wakes: Wakes, onActor: (actor: Actor) => void): void {
  seams.onLoad = onActor;
  seams.hold = (kind, name, work) => wakes.hold(`${kind} ${name}`, kind === "import", work);
}
