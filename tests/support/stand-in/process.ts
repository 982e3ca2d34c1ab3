// The stand-in as a plain process. It prints its address, and ends with the process that started it.
import { serveStandIn } from './server';

const { address } = await serveStandIn();
console.log(address);
process.stdin.on('close', () => process.exit()).resume();
