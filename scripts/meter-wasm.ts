/**
 * Rewrites QuickJS so that its host can bound its time and rewind its memory: see `Meter`. Some of its built-ins never
 * ask whether to stop, and its allocator, once restored, would grow the memory again each time.
 */
import { Meter } from "../src/script/interpreter/meter.ts";

const Section = { global: 6, code: 10 } as const;
const Op = {
  ...{
    unreachable: 0x00,
    loop: 0x03,
    if: 0x04,
    end: 0x0b,
    brTable: 0x0e,
    get: 0x23,
    set: 0x24,
    load: 0x28,
    store: 0x36,
  },
  ...{ size: 0x3f, grow: 0x40, constant: 0x41, below: 0x48, above: 0x4a, add: 0x6a, subtract: 0x6b, shift: 0x76 },
  prefix: 0xfc,
} as const;
const [NO_RESULT, I32, MEMORY_COPY, MEMORY_FILL] = [0x40, 0x7f, 10, 11];
const BYTES_PER_FUEL_LOG2 = 4;

function leb(value: number): number[] {
  return value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...leb(value >>> 7)];
}

const sized = (bytes: ArrayLike<number>): Buffer =>
  Buffer.concat([Uint8Array.from(leb(bytes.length)), Uint8Array.from(bytes)]);

class Reader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  number(): number {
    const byte = this.bytes[this.at++];
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  sized(): Uint8Array {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
}

/** How many numbers follow an instruction. It knows the instructions that QuickJS is built with, and refuses others. */
function operandCount(op: number, code: Reader): number {
  if (op === Op.brTable) return code.number() + 1;
  if (op === 0x11 || (op >= 0x28 && op <= 0x3e)) return 2;
  if ([0x02, 0x03, 0x04, 0x0c, 0x0d, 0x10].includes(op) || (op >= 0x20 && op <= 0x24) || (op >= 0x3f && op <= 0x42))
    return 1;
  if (op === 0x43 || op === 0x44) code.at += op === 0x43 ? 4 : 8;
  else if (![0x00, 0x01, 0x05, 0x0b, 0x0f, 0x1a, 0x1b].includes(op) && !(op >= 0x45 && op <= 0xc4)) {
    throw new Error(`The meter does not know the Wasm instruction 0x${op.toString(16)}.`);
  }
  return 0;
}

const load = (word: number) => [Op.constant, 0, Op.load, 2, ...leb(4 * word)];
const store = (word: number, ...value: number[]) => [Op.constant, 0, ...value, Op.store, 2, ...leb(4 * word)];
const spend = (...amount: number[]) => store(Meter.fuel, ...load(Meter.fuel), ...amount, Op.subtract);
const TRAP_IF = [Op.if, NO_RESULT, Op.unreachable, Op.end];

/** `scratch` is a global, which holds an operand while it is looked at. */
function meterFunction(body: Uint8Array, scratch: number): Buffer {
  const turn = [...spend(Op.constant, 1), ...load(Meter.fuel), Op.constant, 0, Op.below, ...TRAP_IF];
  const bulk = [
    Op.set,
    scratch,
    ...spend(Op.get, scratch, Op.constant, BYTES_PER_FUEL_LOG2, Op.shift),
    Op.get,
    scratch,
  ];
  const grow = [
    ...[Op.set, scratch, ...load(Meter.pages), ...store(Meter.pages, ...load(Meter.pages), Op.get, scratch, Op.add)],
    ...[...load(Meter.pages), ...load(Meter.mostPages), Op.above, ...TRAP_IF],
  ];

  const code = new Reader(body);
  for (let locals = 2 * code.number(); locals > 0; locals--) code.number();
  const out = [...body.subarray(0, code.at)];
  while (!code.done) {
    const start = code.at;
    const op = body[code.at++];
    const extended = op === Op.prefix ? code.number() : -1;
    if (extended > 7 && extended !== MEMORY_COPY && extended !== MEMORY_FILL) operandCount(op, code);
    const operands = op !== Op.prefix ? operandCount(op, code) : extended === MEMORY_COPY ? 2 : Number(extended > 7);
    for (let i = 0; i < operands; i++) code.number();
    if (extended > 7) out.push(...bulk);
    if (op === Op.size) out.push(...load(Meter.pages));
    else if (op === Op.grow) out.push(...grow);
    else out.push(...body.subarray(start, code.at));
    if (op === Op.loop) out.push(...turn);
  }
  return sized(out);
}

/** The module must import no globals, and its host must give it all its memory beforehand. */
export function meterWasm(wasm: Uint8Array): Buffer {
  const file = new Reader(wasm);
  file.at = 8;
  const sections = [wasm.subarray(0, 8)];
  let scratch = 0;
  while (!file.done) {
    const id = file.number();
    const section = new Reader(file.sized());
    const count = section.number();
    let contents = section.bytes;
    if (id === Section.global) {
      scratch = count;
      contents = Uint8Array.from([...leb(count + 1), ...contents.subarray(section.at), I32, 1, Op.constant, 0, Op.end]);
    } else if (id === Section.code) {
      const functions = Array.from({ length: count }, () => meterFunction(section.sized(), scratch));
      contents = Buffer.concat([Uint8Array.from(leb(count)), ...functions]);
    }
    sections.push(Uint8Array.of(id), sized(contents));
  }
  return Buffer.concat(sections);
}
