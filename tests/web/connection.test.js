import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "../../src/tavolata/web/net/connection.js";

/** A connection whose sockets and time the test works by hand. The browser tests do the same over real sockets. */
function connect({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const sockets = [];
  const drops = [];
  function open() {
    const socket = { readyState: 0, sent: [], send: (text) => socket.sent.push(JSON.parse(text)), close() {} };
    socket.accept = () => Object.assign(socket, { readyState: 1 }).onopen();
    socket.say = (notice) => socket.onmessage({ data: JSON.stringify(notice) });
    sockets.push(socket);
    return socket;
  }
  const connection = new Connection(open, null, { heard() {}, dropped: (isForGood) => drops.push(isForGood) });
  sockets[0].accept();
  return { connection, sockets, drops, wait: (ms) => mock.timers.tick(ms) };
}

test("a request is sent again, under the same id and token, until it is answered", async (context) => {
  const { connection, sockets, wait } = connect(context);
  sockets[0].say({ type: "welcome", token: "T" });
  const answer = connection.ask({ type: "start" });
  sockets[0].onclose({ code: 1006 });
  wait(400);
  sockets[1].accept();
  const request = sockets[0].sent[1];
  assert.deepEqual(sockets[1].sent, [{ type: "hello", token: "T" }, request]);

  sockets[1].say({ type: "update", ack: request.id });
  assert.equal(await answer, null);
  sockets[1].onclose({ code: 1006 });
  wait(400);
  sockets[2].accept();
  assert.equal(sockets[2].sent.length, 1);
});

test("a refusal answers its own request alone", async (context) => {
  const { connection, sockets } = connect(context);
  const answer = connection.ask({ type: "start" });
  connection.ask({ type: "pause" });
  sockets[0].say({ type: "error", code: "not_host", id: sockets[0].sent[1].id });
  assert.equal((await answer).code, "not_host");
  assert.equal(connection.isAsking, true);
});

test("a silent socket is pinged, and dropped if it stays silent", (context) => {
  const { sockets, drops, wait } = connect(context);
  sockets[0].say({ type: "pong" });
  wait(4000);
  assert.deepEqual([sockets[0].sent[1], drops], [{ type: "ping" }, []]);
  wait(4000);
  assert.deepEqual(drops, [false]);
});

test("a phone that wakes dials at once, unless it was told to stay away", (context) => {
  const { connection, sockets, drops, wait } = connect(context);
  sockets[0].onclose({ code: 1006 });
  connection.check();
  sockets[1].onclose({ code: 4000 });
  connection.check();
  wait(60_000);
  assert.deepEqual([sockets.length, drops], [2, [false, true]]);
});
