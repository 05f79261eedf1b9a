// The module's memory, and what a call lends to it. The generated classes are written in these terms.
import type { Status } from "./api.js";
import createModule, { type Module } from "./riposte_api.mjs";

/** A failed call, which changed nothing. */
export class RiposteError extends Error {
  override name = "RiposteError";
  constructor(
    readonly status: Status,
    message: string,
  ) {
    super(message);
  }
}

export const one = 10000;
const scratchSize = 1 << 16;
const decoder = new TextDecoder();
const encoder = new TextEncoder();

export let c = new Proxy({} as Module, {
  get() {
    throw new Error("riposte: await init() first");
  },
});
let bytes: Uint8Array = new Uint8Array();
let view: DataView = new DataView(bytes.buffer);
let [scratchAt, scratchEnd] = [0, 0];
/** For each call under way, where the scratch stood; and what to undo when it ends. */
const marks: number[] = [];
const cleanups: { depth: number; run: () => void }[] = [];
const thrown: unknown[] = [];
const heldSlots = new Map<number, number[]>();
let [lastHold, releaseSlot] = [0, 0];

export async function instantiate(wasm: BufferSource): Promise<void> {
  const compiled = await WebAssembly.compile(wasm);
  c = await new Promise<Module>((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) =>
      WebAssembly.instantiate(compiled, imports).then(done, reject);
    createModule({ instantiateWasm }).then(resolve, reject);
  });
  scratchAt = c._malloc(scratchSize);
  scratchEnd = scratchAt + scratchSize;
  releaseSlot = c.addFunction((hold: number) => {
    for (const slot of heldSlots.get(hold) ?? []) c.removeFunction(slot);
    heldSlots.delete(hold);
  }, "vi");
}

/** Any call may grow the memory, which empties the old views. */
export function memory(): DataView {
  if (bytes.length === 0) [bytes, view] = [c.HEAPU8, new DataView(c.HEAPU8.buffer)];
  return view;
}

function heap(): Uint8Array {
  memory();
  return bytes;
}

export function enter(): number {
  return marks.push(scratchAt);
}

/** Ends a call: takes back what it lent, and throws what a callback threw meanwhile. */
export function leave(depth: number): void {
  while (cleanups.at(-1)?.depth === depth) cleanups.pop()?.run();
  scratchAt = marks.pop() ?? scratchAt;
  if (depth === 1 && thrown.length > 0) throw thrown.splice(0)[0];
}

function atEnd(run: () => void): void {
  cleanups.push({ depth: marks.length, run });
}

/** False for the tolerated status. */
export function fail(status: Status, tolerated?: Status): false {
  if (status !== tolerated) throw new RiposteError(status, text(c._riposte_last_error()));
  return false;
}

/** Zeroed memory that lasts for the call. A `sized` struct starts with its size. */
export function lend(size: number, sized = false): number {
  let at = scratchAt;
  if (size <= scratchEnd - at) {
    scratchAt += (size + 7) & ~7;
  } else {
    at = c._malloc(size);
    if (at === 0) throw new RiposteError("outOfMemory", "out of memory");
    atEnd(() => c._free(at));
  }
  heap().fill(0, at, at + size);
  if (sized) view.setUint32(at, size, true);
  return at;
}

export function lendAll<T>(items: readonly T[] | undefined, size: number, write: (at: number, item: T) => void) {
  const at = items ? lend(items.length * size) : 0;
  items?.forEach((item, i) => write(at + i * size, item));
  return at;
}

export function lendOne<T>(item: T | undefined, size: number, write: (at: number, item: T) => void): number {
  return item === undefined ? 0 : lendAll([item], size, write);
}

/** With `copyBack`, the array gets what the library writes. */
export function lendBytes(given: Uint8Array, copyBack = false): number {
  const at = lend(given.length + 1);
  heap().set(given, at);
  if (copyBack) atEnd(() => given.set(heap().subarray(at, at + given.length)));
  return at;
}

export function lendText(given: string | undefined): number {
  return given === undefined ? 0 : lendBytes(encoder.encode(given));
}

/** A list for the table slots of callbacks that last for the call. */
export function slotsOfCall(): number[] {
  const slots: number[] = [];
  atEnd(() => slots.forEach((slot) => c.removeFunction(slot)));
  return slots;
}

/** The same for callbacks that the library keeps. It fills in their struct's `release` and `user`. */
export function slotsUntilRelease(releaseAt: number, userAt: number): number[] {
  const slots: number[] = [];
  heldSlots.set(++lastHold, slots);
  store(releaseAt, 4, releaseSlot);
  store(userAt, 4, lastHold);
  return slots;
}

/** The library's frames must not be unwound, so an exception waits until the outermost call ends. */
export function lendFunction<Raw extends unknown[]>(
  signature: string,
  slots: number[],
  run: (scope: Handle, ...raw: Raw) => number,
): number {
  const slot = c.addFunction((...raw: Raw) => {
    const scope = new Handle(1, null);
    try {
      return run(scope, ...raw);
    } catch (error) {
      thrown.push(error);
      return 0;
    } finally {
      scope.disown();
    }
  }, signature);
  slots.push(slot);
  return slot;
}

export function store(at: number, size: number, value: number | bigint): void {
  if (size === 8) memory().setBigInt64(at, BigInt(value), true);
  else if (size === 4) memory().setInt32(at, Number(value), true);
  else if (size === 2) memory().setInt16(at, Number(value), true);
  else memory().setInt8(at, Number(value));
}

export function text(at: number): string {
  const all = heap();
  return at === 0 || all[at] === 0 ? "" : decoder.decode(all.subarray(at, all.indexOf(0, at)));
}

/** A copy of the bytes whose pointer and count are at these places. */
export function bytesAt(pointerAt: number, countAt: number): Uint8Array {
  const at = memory().getUint32(pointerAt, true);
  return bytes.slice(at, at + view.getUint32(countAt, true));
}

export function numberAt(at: number): number {
  return (memory().getInt32(at + 4, true) * 2 ** 32 + view.getUint32(at, true)) / one;
}

function refuse(value: unknown, expected: string): never {
  throw new RiposteError("invalidArgument", `${String(value)} is not ${expected}`);
}

export function raw(value = 0): bigint {
  return Math.abs(value * one) < 2 ** 63 ? BigInt(Math.round(value * one)) : refuse(value, "a number that fits");
}

export function integer(value = 0, least: number, most: number): number {
  const fits = Number.isInteger(value) && value >= least && value <= most;
  return fits ? value : refuse(value, `a whole number from ${least} to ${most}`);
}

export function valueOf<Name extends string>(names: Readonly<Record<number, Name>>, name: Name | undefined): number {
  if (name === undefined) return 0;
  for (const value in names) if (names[value] === name) return Number(value);
  return refuse(name, `one of ${Object.values(names).join(", ")}`);
}

/** The memory of a host's extension, which rolls back with the world. Keep within its `memoryCount`. */
export class Cells {
  constructor(private readonly at: number) {}
  get(index: number): bigint {
    return memory().getBigInt64(this.at + 8 * index, true);
  }
  set(index: number, value: bigint): void {
    store(this.at + 8 * index, 8, value);
  }
}

/** Something of the library's. One that belongs to another handle, or to a callback, ends with it. */
export class Handle {
  /** @internal */
  constructor(
    private address: number,
    private readonly owner: Handle | null,
  ) {}

  /** @internal Null once it is gone, which the library refuses. */
  get pointer(): number {
    return this.owner?.pointer === 0 ? 0 : this.address;
  }

  /** @internal Gives the pointer to destroy, which is null if it belongs to another. */
  disown(): number {
    const { address, owner } = this;
    this.address = 0;
    return owner ? 0 : address;
  }
}
