/** The args of every screen: what the ponds so far have scored. A screen that is started by itself has none. */
export type Tally = { score: number } | undefined;
