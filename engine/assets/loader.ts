import type { Owner } from "../core/owner.js";
import type { Ownable } from "../core/scope.js";

/** A downloaded file, as a loader sees it. */
export interface LoadedFile {
  /** Resolved against `baseUrl`. */
  readonly url: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Aborts when nobody wants the asset any more. */
  readonly signal: AbortSignal;
  /** @internal */
  readonly owner: Owner;
  /** @internal The cache that it is in. */
  readonly cache: object;
  /** The file as UTF-8, without a byte order mark and with `\n` for every line ending. */
  text(): string;
  /** Releases `item` when the asset is freed or fails. */
  own<T extends Ownable>(item: T): T;
}

/** Turns files into one kind of asset. Requests share an asset when they use the same loader object. */
export interface Loader<Value, Options = undefined> {
  /** Names the asset in errors, such as "map". */
  readonly kind: string;
  load(file: LoadedFile, options: Options): Value | Promise<Value>;
  /** Makes each request its own copy, for values that a scene might change. Without it all get the same object. */
  copy?(shared: Value): Value;
  /** @internal The URL that a recording knows the load by, where the real one depends on the browser. */
  nameOf?(options: Options): string | undefined;
}

export const jsonLoader: Loader<unknown> = {
  kind: "JSON",
  load: (file) => JSON.parse(file.text()),
  copy: (value) => structuredClone(value),
};

export const textLoader: Loader<string> = { kind: "text", load: (file) => file.text() };

export const bytesLoader: Loader<Uint8Array<ArrayBuffer>> = {
  kind: "file",
  load: (file) => file.bytes,
  copy: (bytes) => bytes.slice(),
};

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
}

export function isPage(bytes: Uint8Array): boolean {
  return /^\s*<(!doctype html|html)/i.test(decodeText(bytes.subarray(0, 200)));
}
