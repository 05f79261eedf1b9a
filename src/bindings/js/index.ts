// The package, for browsers and bundlers. Node starts from node.ts.
import { Rules, type LoadOptions } from "./api.js";
import { instantiate, RiposteError } from "./heap.js";

export * from "./api.js";
export { RiposteError, type Cells } from "./heap.js";

/** The deadline of what has none. */
export const never = 2 ** 31 - 1;

let started: Promise<void> | undefined;

/** Starts the library, once. By default it fetches riposte_api.wasm from beside this script. */
export function init(wasm?: BufferSource): Promise<void> {
  started ??= (async () => {
    await instantiate(wasm ?? (await (await fetch(new URL("riposte_api.wasm", import.meta.url))).arrayBuffer()));
  })().catch((error: unknown) => {
    started = undefined;
    throw error;
  });
  return started;
}

/** A problem in a rules file. Line 0 means the file as a whole. */
export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  message: string;
  warning: boolean;
}

/** Gives a file's content, or undefined when there is none. */
export type ReadFile = (path: string) => Uint8Array | string | undefined;

/** Reads a file and all that it includes. There are no rules when any diagnostic is an error. */
export function loadRules(
  path: string,
  read: ReadFile,
  options: Partial<Omit<LoadOptions, "read" | "diagnostic">> = {},
): { rules?: Rules; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  try {
    const rules = Rules.load(path, {
      ...options,
      read(wanted, sink) {
        const content = read(wanted);
        if (content === undefined) return false;
        sink.write(typeof content === "string" ? new TextEncoder().encode(content) : content);
        return true;
      },
      diagnostic: (file, line, column, message, warning) => diagnostics.push({ file, line, column, message, warning }),
    });
    return { rules, diagnostics };
  } catch (error) {
    if (error instanceof RiposteError && error.status === "badRules") return { diagnostics };
    throw error;
  }
}
