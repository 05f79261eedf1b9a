// The panel in which the rules are edited.
import { unzipSync } from "fflate";
import { useEffect, useRef, useState } from "preact/hooks";
import { kindNames } from "riposte";
import type { App } from "../app";
import { Editor } from "../editor/editor";
import { Sheet } from "../editor/Sheet";
import { decoded, download, zipped } from "../files";
import type { Game } from "../game/game";
import { rulesSchema } from "../tools";
import { say } from "../words";

/** In milliseconds: how long typing must stop before the rules are tried. */
const typingPause = 400;

/** Takes all the files or, if one cannot be read, none. A zip stands for the files in it. */
async function openFiles(app: App, chosen: File[]): Promise<void> {
  const texts: [string, string][] = [];
  for (const file of chosen) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const filter = ({ name }: { name: string }) => /\.(xml|csv|tsv)$/i.test(name);
    for (const [name, content] of Object.entries(
      /\.zip$/i.test(file.name) ? unzipSync(bytes, { filter }) : { [file.name]: bytes },
    )) {
      const text = decoded(content);
      if (text === undefined) throw new Error(say("notText", { file: name }));
      texts.push([app.files.placeFor(name, app.place.file), text]);
    }
  }
  for (const [path, text] of texts) app.files.set(path, text);
  app.place = { file: texts[0]?.[0] ?? app.place.file, line: 1 };
  app.applyEdits();
}

export function Rules({ app, game }: { app: App; game: Game }) {
  const { files, place, edit } = app;
  const [host, picker, editor] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null), useRef<Editor>()];
  const texts = files.draft;
  const [asText, setAsText] = useState(false);
  const timer = useRef<number>();
  const isSheet = !place.file.endsWith(".xml");
  const edited = (path: string, text: string) => {
    files.set(path, text);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => app.applyEdits(), typingPause);
    app.refresh();
  };

  useEffect(() => {
    const namesOf = (kind: number) => game.catalog.all(kindNames[kind]).map((ref) => game.catalog.id(ref));
    editor.current = new Editor(host.current as Element, edited, namesOf);
    void app.attempt(async () => void (await rulesSchema()));
    if (files.pending) app.applyEdits();
    return () => editor.current?.destroy();
  }, [game]);
  useEffect(() => editor.current?.show(place.file, files.draft[place.file] ?? "", place.line), [place, asText]);
  useEffect(() => editor.current?.mark(edit.diagnostics), [place, edit, asText]);

  const reset = (paths: string[]) => {
    for (const path of paths) files.set(path);
    app.place = { file: place.file in files.draft ? place.file : "moba/common.xml", line: 1 };
    app.applyEdits();
  };
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const chosen = [...(currentTarget.files ?? [])];
    currentTarget.value = "";
    void app.attempt(() => openFiles(app, chosen));
  };
  const paths = Object.keys(texts).sort();
  return (
    <div class="rules">
      <div class="row">
        <select
          aria-label={say("file")}
          value={place.file}
          onChange={({ currentTarget }) => app.showRule({ file: currentTarget.value, line: 1 })}
        >
          {paths.map((path) => (
            <option value={path}>{files.isEdited(path) ? `${path} •` : path}</option>
          ))}
        </select>
        {isSheet && (
          <button aria-pressed={asText} onClick={() => setAsText(!asText)}>
            {say("asText")}
          </button>
        )}
        <button onClick={() => picker.current?.click()}>{say("open")}</button>
        <button onClick={() => download(place.file.replace(/.*\//, ""), files.draft[place.file])}>
          {say("download")}
        </button>
        <button disabled={!files.isEdited(place.file)} onClick={() => reset([place.file])}>
          {say("reset")}
        </button>
        <input type="file" hidden multiple accept=".xml,.csv,.tsv,.zip" ref={picker} onChange={open} />
      </div>
      <div class="code" hidden={isSheet && !asText} ref={host} />
      {isSheet && !asText && (
        <Sheet
          key={place.file}
          text={texts[place.file] ?? ""}
          diagnostics={edit.diagnostics.filter(({ file }) => file === place.file)}
          edited={(text) => edited(place.file, text)}
        />
      )}
      <div class="problems">
        {edit.diagnostics.map(({ file, line, message, warning }) => (
          <button
            class={warning ? "warning" : ""}
            onClick={() => file in texts && app.showRule({ file, line: Math.max(line, 1) })}
          >
            <b>
              {file.replace(/.*\//, "")}:{line}
            </b>{" "}
            {message}
          </button>
        ))}
        {edit.remarks.map((remark) => (
          <p class="warning">{remark}</p>
        ))}
      </div>
      <footer class="row">
        <span role="status" class={edit.applied === undefined ? "" : edit.applied ? "good" : "bad"}>
          {say(edit.applied === undefined ? "editHint" : edit.applied ? "applied" : "notApplied")}
        </span>
        <button class="link" onClick={() => download("rules.zip", zipped(files.draft))}>
          {say("downloadAll")}
        </button>
        <button class="link" onClick={() => confirm(say("resetAsk")) && reset(paths)}>
          {say("resetAll")}
        </button>
      </footer>
    </div>
  );
}
