// The rules files: as they were shipped, as they are being edited, and as they last loaded.
import { strToU8, zipSync } from "fflate";
import shipped from "built:rules";

/** By path from configs/. */
export type Texts = Record<string, string>;

const storageKey = "riposte.edits";

function stored(): { draft: Texts; good: Texts } {
  try {
    const { draft, good } = JSON.parse(localStorage.getItem(storageKey) ?? "{}") as Record<string, object | undefined>;
    const texts = (all = {}) => Object.fromEntries(Object.entries(all).filter(([, text]) => typeof text === "string"));
    return { draft: texts(draft) as Texts, good: texts(good) as Texts };
  } catch {
    return { draft: {}, good: {} };
  }
}

export class Files {
  /** Only the files that differ from those shipped. */
  private edits = stored();
  /** False when the browser refused to store the last change. */
  kept = true;

  get draft(): Texts {
    return { ...shipped, ...this.edits.draft };
  }

  get good(): Texts {
    return { ...shipped, ...this.edits.good };
  }

  isEdited(path: string): boolean {
    return Object.hasOwn(this.edits.draft, path);
  }

  /** With no text, it goes back to what was shipped. */
  set(path: string, text?: string): void {
    if (text === undefined || text === shipped[path]) delete this.edits.draft[path];
    else this.edits.draft[path] = text;
    this.store();
  }

  /** Whether the draft differs from the good version. */
  get pending(): boolean {
    return JSON.stringify(this.edits.good) !== JSON.stringify(this.edits.draft);
  }

  /** Makes the draft the good version. */
  accept(): void {
    this.edits.good = { ...this.edits.draft };
    this.store();
  }

  /** For edits that loaded under an earlier build, and no longer do. They stay in the draft. */
  forgetGood(): void {
    this.edits.good = {};
  }

  /** Where a file from the disk belongs: at the path that ends most like its own, or else beside the game. */
  placeFor(name: string, preferred: string): string {
    const paths = [preferred, ...Object.keys(this.draft)];
    return paths.find((path) => `/${path}`.endsWith(`/${name}`)) ?? (name.includes("/") ? name : `moba/${name}`);
  }

  private store(): void {
    try {
      localStorage.setItem(storageKey, JSON.stringify(this.edits));
      this.kept = true;
    } catch {
      this.kept = false;
    }
  }
}

/** Undefined for bytes that are neither UTF-8 nor UTF-16 with a byte-order mark. */
export function decoded(bytes: Uint8Array): string | undefined {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // From here on it is UTF-8, whatever it declared.
    return text.replace(/^(<\?xml[^>]*?)\s+encoding=(["']).*?\2/, "$1").replace(/\r\n?/g, "\n");
  } catch {
    return undefined;
  }
}

export function zipped(texts: Texts): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)])));
}

export function download(name: string, content: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
