// The package for Node, where the module and the rules come from the disk by default.
import { readFileSync } from "node:fs";
import * as portable from "./index.js";

export * from "./index.js";

/** Starts the library, once. */
export function init(wasm: BufferSource = readFileSync(new URL("riposte_api.wasm", import.meta.url))): Promise<void> {
  return portable.init(wasm);
}

function readDisk(path: string): Uint8Array | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/** Reads a file and all that it includes. There are no rules when any diagnostic is an error. */
export function loadRules(
  path: string,
  read: portable.ReadFile = readDisk,
  options?: Parameters<typeof portable.loadRules>[2],
): ReturnType<typeof portable.loadRules> {
  return portable.loadRules(path, read, options);
}
