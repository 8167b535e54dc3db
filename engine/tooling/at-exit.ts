/** They share one listener, since Node warns of more than ten. */
let duties: Set<() => void> | undefined;

/** Returns a function that runs `cleanUp`, once. If the process exits before that is called, it runs then. */
export function atExit(cleanUp: () => void): () => void {
  duties ??= new Set();
  const run = (): void => {
    if (!duties?.delete(run)) return;
    if (duties.size === 0) process.off("exit", runAll);
    cleanUp();
  };
  if (duties.size === 0) process.on("exit", runAll);
  duties.add(run);
  return run;
}

function runAll(): void {
  for (const run of duties ?? []) run();
}
