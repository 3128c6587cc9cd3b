// A helper thread. It runs as a classic script, from text, so that no bundler needs to know of it. crew.ts says what
// the words of `control` mean, and hands it their indexes.
const port = typeof importScripts === "undefined" ? process.getBuiltinModule("node:worker_threads").parentPort : self;
const instances = [];
let setup;

function work({ control, Word, CHUNK_MASK, MODULE_SHIFT, IDLE_MS }, names) {
  for (;;) {
    const ticket = Atomics.load(control, Word.ticket);
    // The next message brings a module that this job may need.
    if (ticket >>> MODULE_SHIFT > instances.length) return;
    if ((ticket & CHUNK_MASK) === 0) {
      if (Atomics.wait(control, Word.ticket, ticket, IDLE_MS) !== "timed-out") continue;
      Atomics.sub(control, Word.helpers, 1);
      port.close();
      return;
    }
    if (Atomics.compareExchange(control, Word.ticket, ticket, ticket - 1) !== ticket) continue;
    const from = (control[Word.chunks] - (ticket & CHUNK_MASK)) * control[Word.grain];
    const module = control[Word.module];
    instances[module][names[module][control[Word.kernel]]](
      from,
      Math.min(control[Word.count], from + control[Word.grain]),
    );
    Atomics.add(control, Word.helped, 1);
    if (Atomics.sub(control, Word.unfinished, 1) === 1) Atomics.notify(control, Word.unfinished);
  }
}

const names = [];
port.addEventListener("message", ({ data }) => {
  setup ??= data.setup;
  instances.push(new WebAssembly.Instance(data.module, { env: { memory: setup.memory } }).exports);
  names.push(data.names);
  if (instances.length === 1) port.postMessage("ready");
  try {
    work(setup, names);
  } catch (error) {
    Atomics.store(setup.control, setup.Word.failed, 1);
    throw error;
  }
});
