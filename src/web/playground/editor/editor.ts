// CodeMirror, set up for rules files and sheets.
import { autocompletion } from "@codemirror/autocomplete";
import { xml } from "@codemirror/lang-xml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { basicSetup, EditorView } from "codemirror";
import type { Diagnostic } from "riposte";
import { rulesSchema } from "../tools";
import { complete } from "./schema";

export class Editor {
  private readonly view: EditorView;
  /** Of the files that are not shown, so that each keeps its history. */
  private readonly states = new Map<string, EditorState>();
  private path = "";

  constructor(
    parent: Element,
    private readonly edited: (path: string, text: string) => void,
    private readonly namesOf: (kind: number) => string[],
  ) {
    this.view = new EditorView({ parent });
  }

  show(path: string, text: string, line?: number): void {
    const { view, states } = this;
    states.set(this.path, view.state);
    const known = states.get(path);
    const state = known?.doc.toString() === text ? known : this.stateFor(path, text);
    if (state !== view.state) view.setState(state);
    this.path = path;
    if (line === undefined) return;
    const { from, text: content } = state.doc.line(Math.min(line, state.doc.lines));
    const anchor = from + Math.max(content.search(/\S/), 0);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  }

  /** Underlines the problems of the file that is shown. */
  mark(diagnostics: Diagnostic[]): void {
    const { state } = this.view;
    const marks = diagnostics
      .filter(({ file }) => file === this.path)
      .map(({ line, column, message, warning }) => {
        const { from, to, text } = state.doc.line(Math.min(Math.max(line, 1), state.doc.lines));
        // A sheet's column is a cell's number, so there the whole row is marked.
        const start = this.path.endsWith(".xml")
          ? [...text].slice(0, Math.max(column - 1, 0)).join("").length
          : undefined;
        const length = /^(?:\w+="[^"]*"|\S+)/.exec(text.slice(start))?.[0].length ?? 0;
        const range = start === undefined ? { from, to } : { from: from + start, to: from + start + length };
        return { ...range, message, severity: warning ? ("warning" as const) : ("error" as const) };
      });
    this.view.dispatch(setDiagnostics(state, marks));
  }

  destroy(): void {
    this.view.destroy();
  }

  private stateFor(path: string, doc: string): EditorState {
    const completion = autocompletion({
      override: [async (context) => complete(context, await rulesSchema(), this.namesOf)],
    });
    return EditorState.create({
      doc,
      extensions: [
        basicSetup,
        oneDark,
        lintGutter(),
        path.endsWith(".xml") ? [xml(), completion, EditorView.lineWrapping] : [],
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && this.edited(path, state.doc.toString())),
      ],
    });
  }
}
