// boardgame.io with its default in-memory store, on a free loopback port. `scripts/bench server` starts it.
const { Server } = require("boardgame.io/server");
const eights = require("./game.js");

// The benchmark weighs it by this, so that neither garbage nor spare heap is held against it.
process.on("SIGUSR2", () => {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  console.log(`collected, leaving ${heapUsed + external} bytes`);
});

Server({ games: [eights], origins: [] })
  // It has no option for the address, but passes `port` to Node's `listen`, which also takes an object.
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`ready at http://127.0.0.1:${appServer.address().port}`));
