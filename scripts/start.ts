// npm start: serves the samples on this computer only, with hot reload. PORT chooses the port.
import { messageOf } from "../engine/core/error.js";
import { SAMPLES } from "./samples/catalogue.js";
import { serveSamples } from "./samples/server.js";

const { PORT } = process.env;

try {
  const server = await serveSamples(SAMPLES, PORT ? Number(PORT) : undefined);
  console.log(`Greenroom samples: ${server.url}`);
} catch (error) {
  console.error(`Cannot serve the samples: ${messageOf(error)} PORT sets the port.`);
  process.exit(1);
}
