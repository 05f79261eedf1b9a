// Runs tools.cpp off the main thread.
import createModule from "built:tools";
import type { Request } from "./tools";

const starting = createModule({ locateFile: () => "riposte_tools.wasm" });

async function answer(request: Request): Promise<string> {
  const c = await starting;
  const textAt = (at: number) => new TextDecoder().decode(c.HEAPU8.subarray(at, c.HEAPU8.indexOf(0, at)));
  if (!request) return textAt(c._schema_json());
  const title = new TextEncoder().encode(`${request.title}\0`);
  const count = request.replay.length;
  const at = c._malloc(count + title.length);
  c.HEAPU8.set(request.replay, at);
  c.HEAPU8.set(title, at + count);
  const text = textAt(c._inspect_replay(at, count, at + count));
  c._free(at);
  return text;
}

onmessage = ({ data, ports: [port] }: MessageEvent<Request>) =>
  answer(data).then(
    (text) => port.postMessage(JSON.parse(text)),
    (error: unknown) => port.postMessage({ fault: String(error) }),
  );
