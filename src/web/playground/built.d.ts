// The modules that build.js makes.
declare module "built:rules" {
  /** The game's files, by path from configs/. */
  const texts: Record<string, string>;
  export default texts;
}
declare module "built:icons" {
  /** The outline of each icon that the rules or the page name, in a square of 512. */
  const paths: Record<string, string | undefined>;
  export default paths;
}
declare module "built:tools" {
  export default function createModule(options: object): Promise<{
    HEAPU8: Uint8Array;
    _malloc(size: number): number;
    _free(at: number): void;
    _schema_json(): number;
    _inspect_replay(bytes: number, count: number, title: number): number;
  }>;
}
