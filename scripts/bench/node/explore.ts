/** Explores one sample for as long as the command does. Prints CPU milliseconds for a second of play. */
import { explore } from "greenroom-engine/testing";

const [name] = process.argv.slice(2);
const before = process.cpuUsage();
const { seconds } = await explore(`samples/${name}/main.ts`);
const { user, system } = process.cpuUsage(before);
console.log(JSON.stringify({ [name]: [(user + system) / 1000 / seconds] }));
