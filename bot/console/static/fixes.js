// What the owner has taught, and whether it still holds.

import { html } from "../../static/dom.js";
import { get, post } from "./api.js";
import { resultList, teach } from "./teach.js";
import { badge, badges, button, empty, fill, heading, listCard, moment, number, paged, refresh } from "./widgets.js";
import { say } from "./words.js";

export async function fixes() {
  const listed = await get("fixes");
  const outcome = html("div", { class: "stack", role: "status" });
  async function check() {
    const results = await post("fixes/check");
    const failed = results.filter(({ passed }) => !passed);
    const verdict = say("holding", number(results.length - failed.length), number(results.length));
    fill(
      outcome,
      html("p", { class: `notice ${failed.length ? "warning" : "good"}` }, verdict),
      failed.length > 0 && html("div", { class: "card" }, resultList(failed)),
    );
  }
  const add = button(say("newFix"), () => teach({ kind: "entry" }), "primary");
  add.id = "new-fix";
  return [
    heading(say("fixes"), say("fixesLead"), listed.length > 0 && button(say("checkAll"), check), add),
    outcome,
    listed.length ? paged(listed, card) : empty(say("noFixes"), say("noFixesAdvice")),
  ];
}

function card(fix) {
  const title = {
    fact: [fix.entity, fix.predicate, fix.text].join(" → "),
    alias: `${fix.text} = ${fix.entity}`,
    synonym: `${fix.text} = ${fix.predicate}`,
  };
  // An answer may have taken a while to write, so it takes two presses to lose it.
  const undo = button(say("undo"), async () => {
    if (!undo.classList.contains("danger")) return (undo.classList.add("danger"), fill(undo, say("reallyUndo")));
    await post("fixes/undo", { id: fix.id });
    refresh();
  });
  const about = [
    html("h2", { class: "clamped" }, title[fix.kind] ?? fix.text),
    fix.questions.length > 0 && html("p", { class: "others" }, fix.questions.join(" · ")),
    badges(badge(say(fix.kind), "accent"), html("small", {}, `#${fix.id} · ${moment(fix.time)}`)),
  ];
  return listCard(about, [undo]);
}
