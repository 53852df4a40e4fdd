// The coach's Web Worker: requests in, answers out, both as bytes (see crates/protocol).
// The build pastes in wasm-bindgen's glue and the address of the wasm.

/* {{include:worker-glue.js}} */

/**
 * The `Inbox` of crates/worker.
 * @typedef {object} Inbox
 * @property {(message: Uint8Array) => void} receive
 * @property {() => boolean} is_busy
 * @property {() => void} step
 * @property {() => Uint8Array | undefined} next_answer
 */

/**
 * @typedef {(options: {module_or_path: string | Request}) => Promise<{memory: WebAssembly.Memory}>} Load
 * @type {Load & {Inbox: new () => Inbox}}
 */
// @ts-expect-error: the glue declares it.
const glue = wasm_bindgen;

/** How long to go on taking steps before looking for new messages. It changes no answer. */
const SLICE_MS = 4;

/** During long work, the time between heartbeats. */
const HEARTBEAT_MS = 1000;
let nextHeartbeat = 0;

/** @type {Uint8Array[]} Messages that the coach has yet to read. */
const unread = [];
/** @type {Inbox | undefined} Missing until the wasm is ready, and after a panic. */
let inbox;
let scheduled = false;

// A message to oneself lets the page's messages in, without the 4 ms that nested timers wait.
const turns = new MessageChannel();

/** Tells the page that the worker is alive. */
function heartbeat() {
  nextHeartbeat = performance.now() + HEARTBEAT_MS;
  postMessage(new Uint8Array());
}

function schedule() {
  if (!scheduled) turns.port2.postMessage(null);
  scheduled = true;
}

turns.port1.onmessage = () => {
  scheduled = false;
  // A panic throws out of here, to the page's `error` listener, and leaves no inbox to call again.
  const working = inbox;
  inbox = undefined;
  if (!working) return;
  for (const message of unread.splice(0)) working.receive(message);
  const end = performance.now() + SLICE_MS;
  do {
    working.step();
    for (let answer = working.next_answer(); answer; answer = working.next_answer()) postMessage(answer);
  } while (working.is_busy() && performance.now() < end);
  inbox = working;
  if (!working.is_busy()) return;
  if (end > nextHeartbeat) heartbeat();
  schedule();
};

addEventListener("message", (event) => {
  unread.push(event.data);
  schedule();
});

const WASM = "{{url:worker.wasm}}";

glue({ module_or_path: WASM })
  // The browser may have cached a file that the host had only half received.
  .catch(() => glue({ module_or_path: new Request(WASM, { cache: "reload" }) }))
  .then(() => {
    inbox = new glue.Inbox();
    heartbeat();
    schedule();
  })
  .catch((error) => {
    // A rejected promise never reaches the page, but an uncaught exception does.
    setTimeout(() => {
      throw error;
    });
  });
