/** What `all` takes: promises of assets, or URLs whose extension tells their kind. */
export type Group = Record<string, string | PromiseLike<unknown>>;

/** What `all` gives for a group. `Kinds` maps extensions to types. */
export type LoadedGroup<Members extends Group, Kinds> = {
  -readonly [Name in keyof Members]: LoadedMember<Members[Name], Kinds>;
};

type LoadedMember<Member, Kinds> = Member extends string
  ? [ExtensionOf<Member, keyof Kinds>] extends [never]
    ? unknown
    : Kinds[ExtensionOf<Member, keyof Kinds>]
  : Awaited<Member>;

type ExtensionOf<Url extends string, Known> = Known extends string
  ? Lowercase<Url> extends `${string}.${Known}${"" | `?${string}` | `#${string}`}`
    ? Known
    : never
  : never;

/** The extensions that need no GL. */
export type FileKinds = Record<"json", unknown> &
  Record<"txt" | "csv" | "md" | "xml" | "glsl" | "vert" | "frag", string> &
  Record<"bin" | "wasm", Uint8Array<ArrayBuffer>>;
