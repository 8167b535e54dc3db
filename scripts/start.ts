// npm start: serves the samples on this computer only. PORT chooses the port.
import { messageOf } from "../engine/core/error.js";
import { SAMPLES } from "./samples/catalogue.js";
import { serveSamples } from "./samples/server.js";

const DEFAULT_PORT = 8080;
const { PORT } = process.env;

try {
  const server = await serveSamples(SAMPLES, PORT ? Number(PORT) : DEFAULT_PORT).catch((error) => {
    // Any free port will do, unless one was asked for.
    if (PORT || error.code !== "EADDRINUSE") throw error;
    return serveSamples(SAMPLES, 0);
  });
  console.log(`Greenroom samples: ${server.url}`);
} catch (error) {
  console.error(`Cannot serve on port ${PORT || DEFAULT_PORT}: ${messageOf(error)}. Set PORT to another.`);
  process.exitCode = 1;
}
