// boardgame.io with its default in-memory store, on a free loopback port. `scripts/bench server` starts it.
const { Server } = require("boardgame.io/server");
const eights = require("./game.js");

// The benchmark asks for this before it reads the memory, so that garbage is not held against the peer.
process.on("SIGUSR2", () => {
  globalThis.gc();
  globalThis.gc();
  console.log("collected");
});

Server({ games: [eights], origins: [] })
  // It has no option for the address, but passes `port` to Node's `listen`, which also takes an object.
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`ready at http://127.0.0.1:${appServer.address().port}`));
