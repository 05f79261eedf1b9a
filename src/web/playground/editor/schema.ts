// Completion from the schema that the loader itself is described by.
import {
  snippetCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";

interface SchemaAttribute {
  name: string;
  doc: string;
  holds: string;
  required: boolean;
  fallback: string;
  /** The number of the kind of definition that it names, or 0. */
  kind: number;
  choices: string[];
}

interface SchemaElement {
  name: string;
  doc: string;
  attributes: SchemaAttribute[];
  children: SchemaElement[];
  takesEffects: boolean;
  takesNodes: boolean;
  /** It is the enclosing element of the same name again. */
  recursive: boolean;
}

/** As tools.cpp writes it. */
export type Schema = Record<"roots" | "topLevel" | "effects" | "nodes", SchemaElement[]> & {
  nodeAttributes: SchemaAttribute[];
};

function childrenOf(schema: Schema, parent: SchemaElement | undefined): SchemaElement[] {
  if (!parent) return schema.roots;
  if (schema.roots.includes(parent)) return schema.topLevel;
  const { children, takesNodes, takesEffects } = parent;
  const inTree = (one: SchemaElement) => ({ ...one, attributes: [...one.attributes, ...schema.nodeAttributes] });
  return [
    ...children,
    ...(takesNodes ? [...schema.nodes, ...schema.effects].map(inTree) : takesEffects ? schema.effects : []),
  ];
}

/** The element at the end of a path of names from the root; null if the schema has none there. */
function elementAt(schema: Schema, path: string[]): SchemaElement | undefined | null {
  const found: SchemaElement[] = [];
  for (const name of path) {
    const next = childrenOf(schema, found.at(-1)).find((one) => one.name === name);
    if (!next) return null;
    found.push((next.recursive && found.findLast((one) => one.name === name)) || next);
  }
  return found.at(-1);
}

/** The names of the elements that are open at a place. */
function pathTo({ state }: CompletionContext, place: number): string[] {
  const path: string[] = [];
  for (let node = syntaxTree(state).resolveInner(place, -1); node.parent; node = node.parent) {
    const name = node.name === "Element" && node.firstChild?.name === "OpenTag" && node.firstChild.getChild("TagName");
    const closed = node.lastChild?.name === "CloseTag" && node.to <= place;
    if (name && !closed) path.unshift(state.sliceDoc(name.from, name.to));
  }
  return path;
}

/** `namesOf` lists the definitions of a kind in the running rules. */
export function complete(
  context: CompletionContext,
  schema: Schema,
  namesOf: (kind: number) => string[],
): CompletionResult | null {
  const before = context.state.sliceDoc(Math.max(context.pos - 2000, 0), context.pos);
  const [tag, name, rest] = /<(\w*)((?:\s(?:[^<>"]|"[^"<]*")*(?:"[^"<]*)?)?)$/.exec(before) ?? [];
  if (tag === undefined) return null;
  const path = pathTo(context, context.pos - tag.length);
  const word = /[\p{L}\p{N}_]*$/u.exec(before)?.[0] ?? "";
  const offer = (options: Completion[]) => ({
    from: context.pos - word.length,
    options,
    validFor: /^[\p{L}\p{N}_]*$/u,
  });
  if (rest === "") {
    const parent = elementAt(schema, path);
    return parent === null
      ? null
      : offer(childrenOf(schema, parent).map((one) => ({ label: one.name, info: one.doc, type: "class" })));
  }

  const attributes = elementAt(schema, [...path, name])?.attributes ?? [];
  const given = rest.replace(/"[^"]*"/g, "");
  const valueOf = /(\w+)\s*=\s*"[^"]*$/.exec(given)?.[1];
  if (valueOf !== undefined) {
    const { choices = [], kind = 0, holds = "" } = attributes.find((one) => one.name === valueOf) ?? {};
    const values = [...choices, ...(kind ? namesOf(kind) : holds.includes("`true`") ? ["true", "false"] : [])];
    return offer([...new Set(values)].map((label) => ({ label, type: "constant" })));
  }
  if (word === "" && !context.explicit) return null;
  const unused = attributes.filter((one) => !given.includes(` ${one.name}=`));
  return offer(
    unused.map((one) =>
      snippetCompletion(`${one.name}="\${}"`, {
        label: one.name,
        detail: one.holds.replaceAll("`", ""),
        info: one.fallback ? `${one.doc} (${one.fallback})` : one.doc,
        boost: Number(one.required),
        type: "property",
      }),
    ),
  );
}
