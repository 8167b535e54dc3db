import type { Link } from "../protocol.js";
import { isOfBundle, locateInNode } from "./locate.js";
import { traceOf } from "./trace.js";

/** The links of the bundled games that are open. */
let open: Set<Link> | undefined;

/**
 * A test runner maps stacks by itself, and knows no map for a game's bundle. So an error that reaches it from there,
 * through a verb or with nobody awaiting it, has its stack mapped first.
 */
export function mappingErrors(link: Link): Link {
  open ??= new Set();
  if (open.size === 0) {
    process.on("uncaughtExceptionMonitor", mapStack);
    // With no runner listening, a listener would keep Node from failing on the rejection.
    if (process.listenerCount("unhandledRejection") > 0) process.prependListener("unhandledRejection", mapStack);
  }
  open.add(link);
  return async (verb, args) => {
    const reply = await link(verb, args);
    mapStack(reply.thrown);
    if (verb === "shutDown" && open?.delete(link) && open.size === 0) {
      process.off("uncaughtExceptionMonitor", mapStack).off("unhandledRejection", mapStack);
    }
    return reply;
  };
}

function mapStack(error: unknown): void {
  if (!(error instanceof Error) || !error.stack || !isOfBundle(error.stack)) return;
  const trace = traceOf(error.stack, locateInNode);
  if (trace) Reflect.set(error, "stack", `${error}${trace}`);
}
