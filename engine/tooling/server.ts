import { once } from "node:events";
import { createServer, type IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { GreenroomError } from "../core/error.js";

/** Answers one request. `path` is decoded, starts with a slash and has no query. */
export type Route = (path: string, request: IncomingMessage, response: ServerResponse) => void | Promise<void>;

export interface LocalServer {
  /** Ends in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

const LOOPBACK_NAMES = ["127.0.0.1", "localhost"];
const USUAL_PORT = 8080;

/** Serves `route` on loopback only. Port 0 picks a free one. */
export async function serve(route: Route, port = 0): Promise<LocalServer> {
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    response.setHeader("Cache-Control", "no-store");
    const path = pathOf(request);
    try {
      if (path === undefined) response.writeHead(400).end();
      else await route(path, request, response);
    } catch (error) {
      if (!response.headersSent) response.writeHead(500, { "Content-Type": "text/plain; charset=utf-8" });
      response.end(String(error));
    }
  };
  const server = createServer(answer).on("upgrade", (request) => {
    // A route takes the socket over, or else answers as usual.
    const { socket } = request;
    const response = new ServerResponse(request).on("finish", () => socket.destroySoon());
    response.assignSocket(socket.on("error", () => socket.destroy()));
    void answer(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close(): Promise<void> {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

/** Serves on loopback: on `port`, or without one, on the usual port or else any that is free. */
export async function listen(route: Route, port: number | undefined): Promise<LocalServer> {
  try {
    return await serve(route, port ?? USUAL_PORT);
  } catch (thrown) {
    if ((thrown as { code?: string }).code !== "EADDRINUSE") throw thrown;
    if (port === undefined) return serve(route, 0);
    throw portInUse(port, thrown);
  }
}

export function portInUse(port: number | undefined, cause?: unknown): GreenroomError {
  return new GreenroomError("PORT_IN_USE", `Port ${port} is in use. Stop what is using it, or choose another.`, cause);
}

/** Undefined for a malformed URL, and for a foreign host name, which is a web page that rebound its DNS to us. */
function pathOf(request: IncomingMessage): string | undefined {
  try {
    const url = new URL(`http://${request.headers.host}${request.url}`);
    return LOOPBACK_NAMES.includes(url.hostname) ? decodeURIComponent(url.pathname) : undefined;
  } catch {
    return undefined;
  }
}
