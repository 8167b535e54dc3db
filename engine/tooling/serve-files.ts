import { existsSync, realpathSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { join, sep } from "node:path";
import { lookup } from "mrmime";
import { listedFile } from "./entries/kinds.js";

/** Answers with `body`, typed by the extension of `name`. */
export function send(response: ServerResponse, name: string, body: string | Uint8Array): void {
  response.writeHead(200, { "Content-Type": lookup(name) ?? "application/octet-stream" }).end(body);
}

/** Answers with the file at `path` under `folder`, as a plain server would. */
export async function sendFile(response: ServerResponse, folder: string, path: string): Promise<void> {
  const file = publicFile(folder, path);
  if (file) send(response, file, await readFile(file));
  else response.writeHead(404).end("Not found");
}

/** The file under `folder` whose listing is asked for at `path`. */
export function servedListed(folder: string, path: string): string | undefined {
  const asked = listedFile(path);
  return asked && publicFile(folder, asked);
}

/** Hidden files, and links that lead out of the folder, are not found. */
export function publicFile(folder: string, path: string): string | undefined {
  if (!existsSync(join(folder, path))) return undefined;
  const inside = realpathSync(folder) + sep;
  const file = realpathSync(join(folder, path));
  const isPublic = file.startsWith(inside) && !file.slice(inside.length - 1).includes(`${sep}.`);
  return isPublic && statSync(file).isFile() ? file : undefined;
}
