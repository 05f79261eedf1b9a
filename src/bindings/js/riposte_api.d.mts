// What Emscripten's loader gives.
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the generated classes type each C function
type Exported = (...values: (number | bigint)[]) => any;

export interface Module {
  [name: `_${string}`]: Exported;
  HEAPU8: Uint8Array;
  addFunction(run: (...values: never) => unknown, signature: string): number;
  removeFunction(slot: number): void;
}

export default function createModule(options: object): Promise<Module>;
