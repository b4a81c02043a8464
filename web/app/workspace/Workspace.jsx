// An exercise: tabs on the left and the editor on the right. On a narrow screen the editor is one more tab.

import { useSignalEffect } from "@preact/signals";
import { BookOpen, ClipboardCheck, Code, Grid3x3, Lightbulb, Scale, TextCursorInput } from "lucide-preact";

import { EditorPane } from "../editor/EditorPane.jsx";
import { InputPanel } from "../input/InputPanel.jsx";
import { ReportPanel } from "../report/ReportPanel.jsx";
import { isNarrow } from "../state/media.js";
import { local, t } from "../state/words.js";
import { useListener } from "../widgets/useListener.js";
import { CheckButton } from "./CheckButton.jsx";
import { Hints } from "./Hints.jsx";
import { LinkStrip } from "./LinkStrip.jsx";
import { ProblemPanel } from "./ProblemPanel.jsx";
import { Statement } from "./Statement.jsx";
import { Tabs } from "./Tabs.jsx";

/** @import { Session } from "../state/session.js" */
/** @import { TabEntry } from "./Tabs.jsx" */

/** @param {{ session: Session }} props */
export function Workspace({ session }) {
  useListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) session.check();
  });
  useSignalEffect(() => {
    if (session.sought.value && isNarrow.peek()) session.tab.value = "code";
  });

  const editor = (
    <EditorPane draft={session.draft} session={session}>
      <CheckButton session={session} />
    </EditorPane>
  );
  /** @type {TabEntry[]} */
  const tabs = [
    ...readingTabs(session),
    ...(isNarrow.value ? [/** @type {const} */ ({ id: "code", icon: Code, label: "Code", panel: editor })] : []),
    {
      id: "input",
      icon: session.puzzle?.palette ? Grid3x3 : TextCursorInput,
      label: session.puzzle?.palette ? t("Map", "Carte") : t("Input", "Entrée"),
      panel: <InputPanel session={session} />,
    },
    { id: "report", icon: ClipboardCheck, label: t("Report", "Rapport"), panel: <ReportPanel session={session} /> },
  ];
  return (
    <>
      {session.link && <LinkStrip session={session} />}
      <main class="workspace">
        <Tabs tabs={tabs} chosen={session.tab} />
        {!isNarrow.value && <div class="pane">{editor}</div>}
      </main>
    </>
  );
}

/**
 * The tabs that say what the exercise is.
 * @param {Session} session
 * @returns {TabEntry[]}
 */
function readingTabs(session) {
  const { puzzle, problem, work } = session;
  if (!puzzle) {
    return [
      { id: "problem", icon: BookOpen, label: t("Problem", "Problème"), panel: <ProblemPanel session={session} /> },
      {
        id: "reference",
        icon: Scale,
        label: t("Reference", "Référence"),
        panel: <EditorPane draft={problem.reference} />,
      },
    ];
  }
  const hints = local(puzzle.hints);
  /** @type {TabEntry[]} */
  const tabs = [
    {
      id: "statement",
      icon: BookOpen,
      label: t("Statement", "Énoncé"),
      panel: <Statement session={session} puzzle={puzzle} />,
    },
    { id: "hints", icon: Lightbulb, label: t("Hints", "Indices"), panel: <Hints hints={hints} work={work} /> },
  ];
  return hints.length > 0 ? tabs : tabs.slice(0, 1);
}
