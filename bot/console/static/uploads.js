// Choosing a file, seeing what is understood of it, and importing it.

import { html } from "../../static/dom.js";
import { get, upload } from "./api.js";
import { button, field, fill, heading, loading, number, problem, select, table, titledCard } from "./widgets.js";
import { say } from "./words.js";

const KINDS = ["", "table", "triples", "faq", "aliases"];
const ENCODINGS = ["utf-8", "gb18030", "big5", "cp1252", "utf-16"];

export async function uploads(status) {
  const megabytes = status.most_upload_bytes / 2 ** 20;
  const outcome = html("div", { class: "stack", "aria-live": "polite" });
  const sources = html("div", { class: "stack" });
  const picker = html("input", { type: "file", "aria-label": say("chooseFile"), onchange: take });
  const kind = select(
    say("rowsAre"),
    KINDS.map((value) => [value, say(`${value || "guess"}Kind`)]),
    "",
    preview,
  );
  const encoding = select(
    say("encoding"),
    [["", say("guessKind")], ...ENCODINGS.map((name) => [name, name])],
    "",
    preview,
  );
  const skip = html("input", { type: "checkbox", onchange: preview });
  const columns = () => html("input", { type: "text", placeholder: say("betweenCommas"), onchange: preview });
  const hide = columns(),
    show = columns();
  let file,
    previews = 0;

  function take() {
    [file] = picker.files;
    picker.value = ""; // or the same file, mended, could not be chosen again
    preview();
  }

  async function preview() {
    if (!file) return;
    const own = ++previews,
      chosen = file;
    if (chosen.size > status.most_upload_bytes) return fill(outcome, problem(new Error(say("tooLarge", megabytes))));
    fill(outcome, loading());
    const options = {
      kind: kind.value,
      encoding: encoding.value,
      hide: hide.value,
      show: show.value,
      skip_bad_rows: Number(skip.checked),
    };
    const forget = () => ((file = null), fill(outcome));
    async function confirm() {
      const stored = await upload(chosen, { ...options, confirm: 1 });
      forget();
      document.getElementById("demo")?.remove();
      fill(outcome, html("p", { class: "notice good" }, say("imported", chosen.name, sizes(stored))), samples(stored));
      await listSources();
    }
    const shown = await upload(chosen, options).then(
      (found) =>
        understood(chosen.name, found, button(say("cancel"), forget), button(say("import"), confirm, "primary")),
      problem,
    );
    if (own === previews) fill(outcome, shown);
  }

  async function listSources() {
    const rows = Object.entries(await get("sources"));
    fill(sources, rows.length > 0 && table([say("source"), say("holds")], rows, { class: "table card" }));
  }
  await listSources();
  return [
    heading(say("uploads"), say("uploadsLead")),
    html(
      "div",
      { class: "drop" },
      picker,
      html("b", {}, say("chooseFile")),
      html("small", {}, say("formats", megabytes)),
    ),
    html(
      "details",
      {},
      html("summary", {}, say("options")),
      html(
        "div",
        { class: "pair" },
        Object.entries({ rowsAre: kind, encoding, hide, show }).map(([name, control]) => field(say(name), control)),
      ),
      html("label", { class: "tick" }, skip, say("skipBadRows")),
    ),
    outcome,
    sources,
  ];
}

const sizes = ({ facts, entries }) =>
  [(facts || !entries) && say("factCount", number(facts)), entries && say("entryCount", number(entries))]
    .filter(Boolean)
    .join(" · ");

const list = (title, lines, attributes = {}) =>
  lines.length > 0 &&
  html(
    "section",
    {},
    html("h3", {}, title),
    html(
      "ul",
      attributes,
      lines.map((line) => html("li", {}, line)),
    ),
  );

const samples = ({ questions }) => list(say("answersThese"), questions);

function understood(name, found, ...buttons) {
  return titledCard(
    [html("h2", { class: "name" }, name), html("small", {}, `${sizes(found)} · ${say("notStoredYet")}`)],
    buttons,
    found.replaces && html("p", { class: "notice warning" }, say("replaces", found.source, found.replaces)),
    found.warnings.map((warning) => html("p", { class: "notice warning", lang: "en" }, warning)),
    list(say("understood"), found.understood, { class: "outline", lang: "en" }),
    found.first_facts.length > 0 && table([say("entity"), say("predicate"), say("value")], found.first_facts),
    found.first_entries.length > 0 && table([say("question"), say("answer")], found.first_entries),
    samples(found),
  );
}
