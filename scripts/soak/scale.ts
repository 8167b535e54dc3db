/** The share of a full soak to run, from `--scale`. */
export const SCALE: number = Number(process.env.SOAK_SCALE ?? 1);
