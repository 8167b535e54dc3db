/** Explores one sample for as long as the command does. Prints the milliseconds that a second of play takes. */
import { explore } from "greenroom-engine/testing";

const [name] = process.argv.slice(2);
const [before, start] = [process.cpuUsage(), performance.now()];
const { seconds } = await explore(`samples/${name}/main.ts`);
const { user, system } = process.cpuUsage(before);
console.log(
  JSON.stringify({ elapsed: [(performance.now() - start) / seconds], cpu: [(user + system) / 1000 / seconds] }),
);
