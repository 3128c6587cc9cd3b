/** One QuickJS, driven through its own C interface. All its state is in its memory, so a copy of that is a snapshot. */
import { strToU8 } from "fflate";
import { interpreterModule } from "./load.ts";
import { Meter } from "./meter.ts";
import { asWasmFunctions, type Native } from "./wasm-functions.ts";

/** A value of the guest's, as QuickJS packs it. The upper half is its type. */
export type GuestValue = bigint;

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly __stack_pointer: WebAssembly.Global;
  readonly __indirect_function_table: WebAssembly.Table;
  _initialize(): void;
  malloc(bytes: number): number;
  realloc(address: number, bytes: number): number;
  free(address: number): void;
  qjs_init2(intrinsics: number): number;
  qjs_get_context_ptr(): number;
  qjs_set_interrupt_handler(enabled: number): void;
  qjs_set_max_stack_size(bytes: number): void;
  qjs_get_allocated_size(): number;
  qjs_get_gc_threshold(): number;
  qjs_set_gc_threshold(bytes: number): void;
  JS_Eval(context: number, code: number, length: number, name: number, flags: number): GuestValue;
  JS_Call(context: number, callee: GuestValue, self: GuestValue, count: number, args: number): GuestValue;
  JS_GetException(context: number): GuestValue;
  JS_NewError(context: number): GuestValue;
  JS_FreeValue(context: number, value: GuestValue): void;
  JS_GetPropertyStr(context: number, object: GuestValue, name: number): GuestValue;
  JS_SetPropertyStr(context: number, object: GuestValue, name: number, value: GuestValue): number;
  JS_NewCFunction2(
    context: number,
    entry: number,
    name: number,
    length: number,
    kind: number,
    magic: number,
  ): GuestValue;
  JS_NewStringUTF16(context: number, units: number, length: number): GuestValue;
  JS_ToCStringLenUTF16(context: number, length: number, value: GuestValue): number;
  JS_FreeCStringUTF16(context: number, units: number): void;
  JS_GetArrayBuffer(context: number, length: number, value: GuestValue): number;
}

/** The C function behind a generator's `next`. It leaves a word at `done`. */
type GeneratorNext = (
  context: number,
  generator: GuestValue,
  count: 0,
  args: number,
  done: number,
  magic: 0,
) => GuestValue;

export const MEMORY_LIMIT_MIB = 32;
const MIB = 2 ** 20;
const PAGE = 2 ** 16;
/** The C stack comes first in memory, and holds nothing between calls. */
const STACK_BYTES = MIB;
/** Deep enough for over 500 calls, and well within the host's own stack. */
const MOST_STACK_BYTES = 320 * 1024;
/** Room past the limit, to find out where a pattern was when it got there. */
const SPARE_PAGES = 32;
const [OBJECT_TYPE, UNDEFINED_TYPE] = [-1, 3];
const UNDEFINED: GuestValue = BigInt(UNDEFINED_TYPE) << 32n;
const EXCEPTION_TYPE = 6;
const EXCEPTION: GuestValue = BigInt(EXCEPTION_TYPE) << 32n;
/** `JS_CFUNC_f_f_f`: QuickJS converts the arguments and the result, so no value of the guest's crosses. */
const TWO_NUMBERS_TO_ONE = 7;
/** Eval, RegExp, JSON, Proxy, Map and Set, typed arrays, Promise and BigInt. The prelude hides eval and Promise. */
const INTRINSICS = 0b1_1111_1110;
/** Words that follow the meter's, and are saved with `pages`. */
export const FIRST_SAVED_WORD = Meter.pages + 1;
const SAVED_BYTES = 16;
/** Room for an argument, or for a length that QuickJS gives back. */
const SCRATCH = 1024;
/** Room for the three values of `advance`, which must outlast any call made on top of it. */
const TURN = SCRATCH + 8;

/** Thrown when a call of the guest ends in an exception, which `takeException` then gives. */
export class GuestThrew extends Error {}

export class Machine {
  readonly words: Int32Array;
  readonly reals: Float64Array;
  private readonly exports: Exports;
  private readonly scratch: BigInt64Array;
  private readonly turn: BigInt64Array;
  private readonly context: number;
  private readonly textKey: number;
  private readonly generatorKey: number;
  private mail = UNDEFINED;
  private generatorNext: GeneratorNext = () => EXCEPTION;

  /** `shouldStop` is asked every few thousand turns and calls. The guest cannot catch the error that a yes makes. */
  constructor(shouldStop: () => boolean) {
    const module = interpreterModule();
    // It has no clock, no files and no source of chance.
    const imports: Record<string, WebAssembly.ModuleImports> = { env: {}, wasi_snapshot_preview1: {} };
    for (const { module: from, name } of WebAssembly.Module.imports(module)) imports[from][name] = () => 0;
    imports.env.host_interrupt = () => Number(shouldStop());
    const exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.exports = exports;
    // Untouched pages cost nothing, and a memory that never grows again keeps its views.
    const pages = exports.memory.grow(Machine.mostPages + SPARE_PAGES - exports.memory.buffer.byteLength / PAGE);
    this.words = new Int32Array(exports.memory.buffer);
    this.reals = new Float64Array(exports.memory.buffer);
    this.scratch = new BigInt64Array(exports.memory.buffer, SCRATCH, 1);
    this.turn = new BigInt64Array(exports.memory.buffer, TURN, 3);
    this.words[Meter.pages] = pages;
    this.words[Meter.fuel] = 2 ** 30;
    this.recover();
    exports._initialize();
    exports.qjs_init2(INTRINSICS);
    this.limitStack(true);
    exports.qjs_set_interrupt_handler(1);
    this.context = exports.qjs_get_context_ptr();
    this.textKey = this.store("text").address;
    this.generatorKey = this.store("generator").address;
  }

  private static readonly mostPages = (STACK_BYTES + MEMORY_LIMIT_MIB * MIB) / PAGE;

  /** Runs the prelude with the natives as its global `host`, and returns the guest's `exchange`. */
  boot(natives: Readonly<Record<string, Native>>, prelude: string, exchangeCells: number): Float64Array {
    const { exports, context } = this;
    const host = this.evaluate("globalThis.host = {}", "prelude");
    const table = exports.__indirect_function_table;
    const first = table.grow(Object.keys(natives).length);
    for (const [index, entry] of asWasmFunctions(Object.values(natives)).entries()) table.set(first + index, entry);
    for (const [index, name] of Object.keys(natives).entries()) {
      const { address } = this.store(name);
      const native = exports.JS_NewCFunction2(context, first + index, address, 2, TWO_NUMBERS_TO_ONE, 0);
      exports.JS_SetPropertyStr(context, host, address, native);
    }
    this.mail = this.evaluate(prelude, "prelude");
    // A function of ours shows which word of a built-in's object holds its place in the table.
    const wordsOf = (value: GuestValue) => this.words.subarray(Number(BigInt.asUintN(32, value)) / 4);
    const last = table.length - 1;
    const placeAt = wordsOf(exports.JS_NewCFunction2(context, last, this.textKey, 2, TWO_NUMBERS_TO_ONE, 0)).indexOf(
      last,
      4,
    );
    this.generatorNext = table.get(wordsOf(this.entry("nextOfGenerators"))[placeAt]);
    const address = exports.JS_GetArrayBuffer(context, SCRATCH, this.entry("buffer"));
    return this.reals.subarray(address / 8, address / 8 + exchangeCells);
  }

  /** One of the prelude's entry points. */
  entry(name: string): GuestValue {
    return this.exports.JS_GetPropertyStr(this.context, this.mail, this.store(name).address);
  }

  evaluate(code: string, name: string): GuestValue {
    const [text, file] = [this.store(code), this.store(name)];
    const value = this.exports.JS_Eval(this.context, text.address, text.length, file.address, 0);
    this.exports.free(text.address);
    if (value === EXCEPTION) throw new GuestThrew();
    return value;
  }

  /** The argument, and the result if there is one, are 32-bit integers, which QuickJS packs with the type 0. */
  call(callee: GuestValue, argument = 0): number {
    const { words } = this;
    words[SCRATCH / 4] = argument;
    words[SCRATCH / 4 + 1] = 0;
    this.scratch[0] = this.exports.JS_Call(this.context, callee, UNDEFINED, 1, SCRATCH);
    if (words[SCRATCH / 4 + 1] === EXCEPTION_TYPE) throw new GuestThrew();
    return words[SCRATCH / 4];
  }

  /** The address of `mail.generator`, or 0. The guest must keep it alive while it is used. */
  mailedGenerator(): number {
    const { exports, context, words } = this;
    this.scratch[0] = exports.JS_GetPropertyStr(context, this.mail, this.generatorKey);
    exports.JS_FreeValue(context, this.scratch[0]);
    return words[SCRATCH / 4 + 1] === OBJECT_TYPE ? words[SCRATCH / 4] : 0;
  }

  /**
   * Runs a generator to its next yield, with no call in the guest and no result object, which halves a turn's cost.
   * Returns what it yields, if that is a plain wait. Otherwise it returns `finish(task, done, value)`, where `done` is
   * 0, 1, or 2 if `value` is a result object that `yield*` has passed on.
   */
  advance(generator: number, finish: GuestValue, task: number): number {
    const { words, turn, exports, context } = this;
    const at = TURN / 4;
    words[at] = generator;
    words[at + 1] = OBJECT_TYPE;
    words[at + 5] = UNDEFINED_TYPE;
    const value = this.generatorNext(context, turn[0], 0, TURN + 16, TURN + 8, 0);
    turn[2] = value;
    const type = words[at + 5];
    if (type === EXCEPTION_TYPE) throw new GuestThrew();
    if (words[at + 2] === 0) {
      if (type === UNDEFINED_TYPE) return 1;
      if (type === 0 && words[at + 4] >= 1) return words[at + 4];
    }
    words[at] = task;
    words[at + 1] = words[at + 3] = 0;
    turn[0] = exports.JS_Call(context, finish, UNDEFINED, 3, TURN);
    exports.JS_FreeValue(context, value);
    if (words[at + 1] === EXCEPTION_TYPE) throw new GuestThrew();
    return words[at];
  }

  /** It uses up `argument`. */
  callWith(callee: GuestValue, argument: GuestValue): void {
    this.scratch[0] = argument;
    const result = this.exports.JS_Call(this.context, callee, UNDEFINED, 1, SCRATCH);
    this.exports.JS_FreeValue(this.context, argument);
    if (result === EXCEPTION) throw new GuestThrew();
  }

  takeException(): GuestValue {
    return this.exports.JS_GetException(this.context);
  }

  /** An Error whose stack is that of the code now running, or of the code that a trap cut short. */
  errorHere(): GuestValue {
    return this.exports.JS_NewError(this.context);
  }

  /** The guest's `mail.text`. */
  get text(): string {
    const { exports, context } = this;
    const value = exports.JS_GetPropertyStr(context, this.mail, this.textKey);
    const address = exports.JS_ToCStringLenUTF16(context, SCRATCH, value);
    const units = new Uint16Array(this.words.buffer, address, this.words[SCRATCH / 4]);
    let text = "";
    for (let at = 0; at < units.length; at += 4096) text += String.fromCharCode(...units.subarray(at, at + 4096));
    exports.JS_FreeCStringUTF16(context, address);
    exports.JS_FreeValue(context, value);
    return text;
  }

  set text(text: string) {
    const { exports, context } = this;
    const address = exports.malloc(2 * text.length + 2);
    const units = new Uint16Array(this.words.buffer, address, text.length);
    for (let i = 0; i < text.length; i++) units[i] = text.charCodeAt(i);
    exports.JS_SetPropertyStr(
      context,
      this.mail,
      this.textKey,
      exports.JS_NewStringUTF16(context, address, text.length),
    );
    exports.free(address);
  }

  reallocate(address: number, bytes: number): number {
    return this.exports.realloc(address, bytes);
  }

  /** QuickJS looks for cycles of garbage when its heap has grown by half, which near the limit is too late. */
  collectInTime(): void {
    if (2 * this.words[Meter.pages] < Machine.mostPages) return;
    const used = this.exports.qjs_get_allocated_size();
    const soon = used + Math.max(MIB, (MEMORY_LIMIT_MIB * MIB - used) / 3);
    if (soon < this.exports.qjs_get_gc_threshold()) this.exports.qjs_set_gc_threshold(soon);
  }

  get isOutOfMemory(): boolean {
    return this.words[Meter.pages] > this.words[Meter.mostPages];
  }

  /** Makes a machine that has failed fit to be asked why. */
  allowInquest(): void {
    const { words, exports } = this;
    words[Meter.pages] = Math.min(words[Meter.pages], Machine.mostPages);
    words[Meter.mostPages] = Machine.mostPages + SPARE_PAGES;
    exports.qjs_set_gc_threshold(2 ** 30);
  }

  /** The host's own calls may come on top of a script's deepest. */
  limitStack(isLimited: boolean): void {
    this.exports.qjs_set_max_stack_size(MOST_STACK_BYTES * (isLimited ? 1 : 2));
  }

  /** Undoes what a trap leaves behind outside the memory that a restore overwrites. */
  recover(): void {
    this.exports.__stack_pointer.value = STACK_BYTES;
    this.words[Meter.mostPages] = Machine.mostPages;
  }

  /** The ranges that hold its state. The second's size is in the first. */
  *regions(): Generator<Uint8Array> {
    const { buffer } = this.words;
    yield new Uint8Array(buffer, 4 * Meter.pages, SAVED_BYTES);
    yield new Uint8Array(
      buffer,
      STACK_BYTES,
      Math.min(this.words[Meter.pages], Machine.mostPages) * PAGE - STACK_BYTES,
    );
  }

  private store(text: string): { address: number; length: number } {
    const bytes = strToU8(`${text}\0`);
    const address = this.exports.malloc(bytes.length);
    new Uint8Array(this.words.buffer).set(bytes, address);
    return { address, length: bytes.length - 1 };
  }
}
