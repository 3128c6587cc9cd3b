/** As much of WebAssembly's binary format as one generated function needs. Code is a tree, with operands first. */

export type Label = symbol;
export type Code =
  number | readonly Code[] | { readonly opens: Label; readonly body: Code } | { readonly depthOf: Label };

export const I32 = 0x7f;
export const F32 = 0x7d;
export const F64 = 0x7c;
export const V128 = 0x7b;
export type ValueType = typeof I32 | typeof F32 | typeof F64 | typeof V128;
const VOID = 0x40;
const END = 0x0b;
export const DROP = 0x1a;

function unsigned(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
}

function signed(value: number): number[] {
  return value >= -64 && value < 64 ? [value & 127] : [(value & 127) | 128, ...signed(value >> 7)];
}

const operator =
  (...opcode: number[]) =>
  (...operands: Code[]): Code => [operands, opcode];

const access = (load: number, store: number, alignment: number) => ({
  load: (address: Code, offset: number): Code => [address, load, alignment, unsigned(offset)],
  store: (address: Code, offset: number, value: Code): Code => [address, value, store, alignment, unsigned(offset)],
});

export const i32 = {
  ...access(0x28, 0x36, 2),
  of: (value: number): Code => [0x41, signed(value | 0)],
  ...{ isZero: operator(0x45), eq: operator(0x46), ne: operator(0x47), lt: operator(0x48), ge: operator(0x4e) },
  ...{ add: operator(0x6a), sub: operator(0x6b), mul: operator(0x6c), clz: operator(0x67) },
  ...{ and: operator(0x71), or: operator(0x72), xor: operator(0x73) },
  ...{ shl: operator(0x74), shr: operator(0x75), shrUnsigned: operator(0x76) },
  /** The low 32 bits of the whole part of a float64 that is smaller than 2⁶³. */
  wrap: operator(0xfc, 0x06, 0xa7),
  /** The low 32 bits of a float64, as it lies in memory. */
  lowBits: operator(0xbd, 0xa7),
};

export const f32 = { ...access(0x2a, 0x38, 2), fromF64: operator(0xb6) };

export const f64 = {
  ...access(0x2b, 0x39, 3),
  of: (value: number): Code => [0x44, [...new Uint8Array(Float64Array.of(value).buffer)]],
  ...{ eq: operator(0x61), ne: operator(0x62), lt: operator(0x63), gt: operator(0x64) },
  ...{ le: operator(0x65), ge: operator(0x66), min: operator(0xa4), max: operator(0xa5) },
  ...{ abs: operator(0x99), neg: operator(0x9a), sqrt: operator(0x9f), copySign: operator(0xa6) },
  ...{ ceil: operator(0x9b), floor: operator(0x9c), trunc: operator(0x9d) },
  ...{ add: operator(0xa0), sub: operator(0xa1), mul: operator(0xa2), div: operator(0xa3) },
  ...{ fromI32: operator(0xb7), fromUnsigned: operator(0xb8), fromF32: operator(0xbb) },
};

const vector = (opcode: number) => operator(0xfd, ...unsigned(opcode));

const laneAccess = (first: number, load: number, store: number, alignment: number) => ({
  loadFirst: (address: Code, offset: number): Code => [vector(first)(address), alignment, unsigned(offset)],
  loadLane: (address: Code, offset: number, into: Code, lane: number): Code => [
    vector(load)(address, into),
    alignment,
    unsigned(offset),
    lane,
  ],
  storeLane: (address: Code, offset: number, from: Code, lane: number): Code => [
    vector(store)(address, from),
    alignment,
    unsigned(offset),
    lane,
  ],
});

/** Two float64s, or two float32s in the low half, as `narrow` and `toF32` have them. */
export const f64x2 = {
  wide: laneAccess(0x5d, 0x57, 0x5b, 3),
  narrow: laneAccess(0x5c, 0x56, 0x5a, 2),
  /** One number, into both lanes. */
  load: (address: Code, offset: number): Code => [vector(0x0a)(address), 3, unsigned(offset)],
  lane: (value: Code, lane: number): Code => [vector(0x21)(value), lane],
  withLane: (value: Code, lane: number, number: Code): Code => [vector(0x22)(value, number), lane],
  /** A comparison's result, for `narrow` numbers. */
  narrowMask: (mask: Local): Code => [vector(0x0d)(mask, mask), [0, 8, 0, 8].map((at) => [at, at + 1, at + 2, at + 3])],
  ...{ and: vector(0x4e), andNot: vector(0x4f) },
  ...{ splat: vector(0x14), signs: vector(0xc4), bitSelect: vector(0x52), toF32: vector(0x5e), fromF32: vector(0x5f) },
  ...{ eq: vector(0x47), ne: vector(0x48), lt: vector(0x49), gt: vector(0x4a), le: vector(0x4b), ge: vector(0x4c) },
  ...{ abs: vector(0xec), neg: vector(0xed), sqrt: vector(0xef), min: vector(0xf4), max: vector(0xf5) },
  ...{ ceil: vector(0x74), floor: vector(0x75), trunc: vector(0x7a) },
  ...{ add: vector(0xf0), sub: vector(0xf1), mul: vector(0xf2), div: vector(0xf3) },
};

/** It reads its own value when used as code. */
export type Local = readonly Code[] & { set(value: Code): Code };

export function localAt(index: number): Local {
  return Object.assign([0x20, unsigned(index)], { set: (value: Code): Code => [value, 0x21, unsigned(index)] });
}

export const block = (label: Label, ...body: Code[]): Code => [0x02, VOID, { opens: label, body }, END];
export const loop = (label: Label, ...body: Code[]): Code => [0x03, VOID, { opens: label, body }, END];
export const branch = (label: Label): Code => [0x0c, { depthOf: label }];
export const branchIf = (label: Label, test: Code): Code => [test, 0x0d, { depthOf: label }];
export const call = (index: number, ...args: Code[]): Code => [args, 0x10, unsigned(index)];

export function branchTable(index: Code, labels: readonly Label[], otherwise: Label): Code {
  return [index, 0x0e, unsigned(labels.length), [...labels, otherwise].map((label) => ({ depthOf: label }))];
}

/** With a `type`, both sides give a value of it. */
export function when(test: Code, yes: Code, no: Code = [], type: ValueType | typeof VOID = VOID): Code {
  return [test, 0x04, type, { opens: Symbol(), body: [yes, 0x05, no] }, END];
}

/** The parameters of a function, which are all i32, and then its locals. */
export class Locals {
  readonly types: ValueType[] = [];
  private readonly spare = new Map<ValueType, Local[]>();
  private lent: [ValueType, Local][] = [];

  constructor(private readonly parameters: number) {}

  keep(type: ValueType): Local {
    return localAt(this.parameters + this.types.push(type) - 1);
  }

  /** One that is taken back by the next `reclaim`. */
  lend(type: ValueType): Local {
    const local = this.spare.get(type)?.pop() ?? this.keep(type);
    this.lent.push([type, local]);
    return local;
  }

  reclaim(): void {
    for (const type of [I32, F32, F64, V128] as const) this.spare.set(type, this.spare.get(type) ?? []);
    for (const [type, local] of this.lent) this.spare.get(type)?.push(local);
    this.lent = [];
  }

  /** Evaluates a value once, for code that uses it several times. */
  hold(value: Code, use: (held: Local) => Code, type: ValueType = F64): Code {
    const held = this.lend(type);
    return [held.set(value), use(held)];
  }
}

function bytesOf(code: Code, bytes: number[] = [], labels: Label[] = []): number[] {
  if (typeof code === "number") {
    bytes.push(code);
  } else if ("depthOf" in code) {
    bytes.push(...unsigned(labels.length - 1 - labels.lastIndexOf(code.depthOf)));
  } else if ("opens" in code) {
    labels.push(code.opens);
    bytesOf(code.body, bytes, labels);
    labels.pop();
  } else {
    for (const part of code) bytesOf(part, bytes, labels);
  }
  return bytes;
}

const list = (items: readonly Code[]): Code => [unsigned(items.length), items];
const sized = (code: Code): Code => list(bytesOf(code));
const name = (text: string): Code => list([...text].map((letter) => letter.charCodeAt(0)));

const Section = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 } as const;
const MAGIC_AND_VERSION = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const FUNCTION = 0x00;
const FUNCTION_TYPE = 0x60;
/** Shared, and of any size up to 2 GiB. */
const MEMORY: Code = [0x02, 0x03, 1, unsigned(32_768)];

export interface WasmFunction {
  readonly name: string;
  /** All i32, as its result is. */
  readonly parameters: number;
  readonly locals: Locals;
  readonly body: Code;
}

export interface Signature {
  readonly parameters: readonly ValueType[];
  readonly result: ValueType;
}

/** A module that imports `env.memory`, and `env[0]` and on, which have the first function numbers. */
export function encodeModule(
  imports: readonly Signature[],
  functions: readonly WasmFunction[],
): Uint8Array<ArrayBuffer> {
  const section = (id: number, items: readonly Code[]): Code => [id, sized(list(items))];
  const own = functions.map(({ parameters }): Signature => ({ parameters: Array(parameters).fill(I32), result: I32 }));
  const types = [...imports, ...own].map(({ parameters, result }) => [FUNCTION_TYPE, list(parameters), list([result])]);
  const imported = imports.map((_, index) => [name("env"), name(`${index}`), FUNCTION, unsigned(index)]);
  const numbers = functions.map((_, index) => unsigned(imports.length + index));
  const exported = functions.map((each, index) => [name(each.name), FUNCTION, numbers[index]]);
  const bodies = functions.map(({ locals, body }) => sized([list(locals.types.map((type) => [1, type])), body, END]));
  const module = [
    MAGIC_AND_VERSION,
    section(Section.types, types),
    section(Section.imports, [[name("env"), name("memory"), MEMORY], ...imported]),
    section(Section.functions, numbers),
    section(Section.exports, exported),
    section(Section.code, bodies),
  ];
  return Uint8Array.from(bytesOf(module));
}
