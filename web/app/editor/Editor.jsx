// CodeMirror, kept in step with a draft in one language.

import { Annotation, Compartment } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { capitalised, lang, local } from "../state/words.js";
import { markedLines, setMarks, startOfLine } from "./marks.js";
import { behaviour, wording } from "./setup.js";

/** @import { Session } from "../state/session.js" */
/** @import { Draft } from "../state/work.js" */

/** On changes that come from the draft, and so need not be saved. */
const fromDraft = Annotation.define();
const words = new Compartment();

/** @param {Draft} draft */
function createView(draft) {
  const save = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
    if (docChanged && !transactions.some((change) => change.annotation(fromDraft))) draft.source = state.doc.toString();
  });
  return new EditorView({
    extensions: [behaviour(draft.language), words.of([]), markedLines, save],
    doc: draft.source,
  });
}

/** @param {{ draft: Draft, session?: Session }} props Only the program under test has a session, and marks. */
export function Editor({ draft, session }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const view = useMemo(() => createView(draft), []);
  const { source } = draft;
  const marks = session?.marks.value;
  const sought = session?.sought.value;

  useLayoutEffect(() => {
    holder.current?.append(view.dom);
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => view.dispatch({ effects: words.reconfigure(wording(draft.role)) }), [lang.value]);

  useLayoutEffect(() => {
    const { doc } = view.state;
    if (view.state.toText(source).eq(doc)) return;
    view.dispatch({ changes: { from: 0, to: doc.length, insert: source }, annotations: fromDraft.of(true) });
  }, [source]);

  useLayoutEffect(() => {
    // The lines of a source that has been edited since would be the wrong ones.
    const places = marks?.source === source ? marks.places : [];
    view.dispatch({
      effects: setMarks.of(places.map(({ line, message }) => ({ line, message: capitalised(local(message)) }))),
    });
    if (places.length === 0) return;
    view.dispatch({ effects: EditorView.scrollIntoView(startOfLine(view, places[0].line), { yMargin: 120 }) });
  }, [marks, lang.value]);

  useEffect(() => {
    if (!session || !sought) return;
    const anchor = startOfLine(view, sought.line);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.focus();
    session.sought.value = null;
  }, [sought]);

  return <div class="editor" ref={holder} />;
}
