// The child process of `spawnFakeProvider`. It lives until its standard input ends.
import { createInterface } from 'node:readline';
import { DEFAULT_REPLY, startFakeProvider } from '../fake-provider';

const {
  profile,
  replies = [DEFAULT_REPLY],
  faults = [],
  faultEvery = 10,
  script,
  slots,
  perMinute,
} = JSON.parse(process.argv[2]);

const fake = await startFakeProvider({
  profile,
  slots,
  perMinute,
  log: false,
  reply: ({ index }) => ({
    ...script,
    text: replies[index % replies.length],
    fault: (index + 1) % faultEvery === 0 ? faults[Math.floor(index / faultEvery) % faults.length] : undefined,
  }),
});
console.log(fake.url);

for await (const _ of createInterface(process.stdin)) {
  const { user, system } = process.cpuUsage();
  console.log(
    JSON.stringify({
      served: fake.served,
      connections: fake.connections,
      bill: fake.bill.of(),
      cpuMs: (user + system) / 1000,
    }),
  );
}
await fake.close();
