// Asks tools_worker.ts for what the command would give.
import type { Schema } from "./editor/schema";

/** Null asks for the schema. */
export type Request = { replay: Uint8Array; title: string } | null;

let worker: Worker | undefined;

function ask<Answer>(request: Request): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Answer & { fault?: string }>) =>
      data.fault ? reject(new Error(data.fault)) : resolve(data);
    worker ??= new Worker("tools_worker.js", { type: "module" });
    worker.onerror = () => reject(new Error("tools_worker.js did not load"));
    worker.postMessage(request, [port2]);
  });
}

let schema: Promise<Schema> | undefined;

export function rulesSchema(): Promise<Schema> {
  return (schema ??= ask(null));
}

/** The inspector's page for a whole replay. */
export async function inspectorPage(replay: Uint8Array, title: string): Promise<string> {
  return (await ask<{ page: string }>({ replay, title })).page;
}
