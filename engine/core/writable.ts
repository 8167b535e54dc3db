/** For an object that the engine fills in and reuses, and that a game may only read. */
export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };
