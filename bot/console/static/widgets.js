// The parts that several views share.

import { html } from "../../static/dom.js";
import { language, say } from "./words.js";

export const number = (value) => value.toLocaleString(language());

export const moment = (time) =>
  new Date(typeof time === "number" ? time * 1000 : time).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });

/** Draws the current view again from the server. */
export const refresh = () => dispatchEvent(new Event("refresh"));

export const fill = (element, ...children) => element.replaceChildren(...children.flat().filter(Boolean));

export const problem = (error) => html("p", { class: "notice bad", role: "alert" }, error.message);

export const loading = () => html("p", { class: "loading", role: "status" }, say("loading"));

export const badge = (text, tone = "") => html("span", { class: `badge ${tone}` }, text);

export const empty = (title, advice) =>
  html("div", { class: "card empty" }, html("h2", {}, title), html("p", {}, advice));

export const heading = (title, lead, ...tools) =>
  html(
    "header",
    { class: "heading" },
    html("div", {}, html("h1", { tabindex: -1 }, title), html("p", {}, lead)),
    html("div", { class: "tools" }, tools),
  );

/** An item of a list, with its buttons beside it. */
export const listCard = (about, tools, before) =>
  html(
    "article",
    { class: "card group" },
    before,
    html("div", { class: "about" }, about),
    tools.length > 0 && html("div", { class: "tools" }, tools),
  );

export const titledCard = (title, tools, ...content) =>
  html(
    "article",
    { class: "card stack" },
    html("header", { class: "heading" }, html("div", {}, title), html("div", { class: "tools" }, tools)),
    ...content,
  );

export const badges = (...children) => html("p", { class: "badges" }, ...children);

export const field = (label, control, hint) =>
  html("div", { class: "field" }, html("label", {}, html("span", {}, label), control), hint && html("small", {}, hint));

export function table(columns, rows, attributes = {}) {
  const row = (cells, tag, own = {}) => html("tr", {}, ...cells.map((cell) => html(tag, own, cell)));
  const head = html("thead", {}, row(columns, "th", { scope: "col" }));
  const body = html("tbody", {}, ...rows.map((cells) => row(cells, "td")));
  return html("div", { class: "table", tabindex: 0, ...attributes }, html("table", {}, head, body));
}

/** Runs work for a control, which takes no second press meanwhile. What goes wrong is shown above its row. */
export async function working(control, work) {
  if (control.ariaBusy === "true") return;
  const row = control.closest(".tools") ?? control;
  if (row.previousElementSibling?.role === "alert") row.previousElementSibling.remove();
  control.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    row.before(problem(error));
  } finally {
    control.ariaBusy = null;
  }
}

export const button = (label, work, tone = "") =>
  html("button", { type: "button", class: tone, onclick: (event) => working(event.currentTarget, work) }, label);

/** A form that is never sent as one. Its children hold its submit button. */
export function form(work, ...children) {
  function onsubmit(event) {
    event.preventDefault();
    working(event.target.querySelector("[type=submit]"), work);
  }
  return html("form", { onsubmit }, ...children);
}

export function select(label, options, chosen, onChange) {
  const option = ([value, text]) => html("option", { value, selected: value === chosen }, text);
  return html(
    "select",
    { "aria-label": label, onchange: (event) => onChange?.(event.target.value) },
    options.map(option),
  );
}

export const days = () => sessionStorage.getItem("kbqa-console-days") ?? "30";

export function periodSelect() {
  const options = ["1", "7", "30", "90", "365"].map((n) => [n, n === "1" ? say("lastDay") : say("lastDays", n)]);
  const control = select(say("period"), options, days(), (chosen) => {
    sessionStorage.setItem("kbqa-console-days", chosen);
    refresh();
  });
  control.id = "period";
  return control;
}

/** Opens a modal dialog, and returns its body. */
export function dialog(title, onClose) {
  const body = html("div", { class: "body" }, loading());
  const close = html(
    "button",
    { type: "button", class: "quiet", "aria-label": say("close"), onclick: () => box.close() },
    "✕",
  );
  const box = html(
    "dialog",
    { "aria-label": title, onclose: () => (box.remove(), onClose?.()) },
    html("header", {}, html("h2", {}, title), close),
    body,
  );
  document.body.append(box);
  box.showModal();
  return body;
}

export const transcript = (turns) =>
  html(
    "ol",
    { class: "transcript" },
    turns
      .flatMap((turn) => ["user", "bot"].map((who) => turn[who] && html("li", { class: who }, turn[who])))
      .filter(Boolean),
  );

/** Looks up what is typed, after a pause. An answer that comes after a later one's is dropped. */
export function asTyped(input, lookUp, show) {
  let timer,
    latest = 0;
  async function run() {
    clearTimeout(timer);
    const own = ++latest;
    const found = await lookUp(input.value).catch(() => null);
    if (own === latest && found) show(found);
  }
  input.addEventListener("input", () => (clearTimeout(timer), (timer = setTimeout(run, 150))));
  return run;
}

/** The first items, with a button that shows more. */
export function paged(items, draw, size = 25) {
  const list = html("div", { class: "stack" });
  const more = button(say("showMore"), () => {
    const first = list.children.length;
    showMore();
    list.children[first].querySelector("button, summary")?.focus();
  });
  function showMore() {
    list.append(...items.slice(list.children.length, list.children.length + size).map(draw));
    more.hidden = list.children.length >= items.length;
  }
  showMore();
  return html("div", { class: "stack" }, list, more);
}
