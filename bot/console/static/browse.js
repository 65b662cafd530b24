// An entity and its neighbours.

import { html } from "../../static/dom.js";
import { post } from "./api.js";
import { teach } from "./teach.js";
import { asTyped, button, empty, fill, form, heading, number, titledCard } from "./widgets.js";
import { say } from "./words.js";

const LONGEST_NAME = 60; // a longer value is a description, which leads nowhere

const addressOf = (name) => `#browse?${new URLSearchParams({ name })}`;
const link = (name) => html("a", { class: "chip", href: addressOf(name) }, name);

export async function browse(_, query) {
  const name = query.get("name");
  const search = html("input", {
    type: "search",
    "aria-label": say("findEntity"),
    placeholder: say("findEntity"),
    autocomplete: "off",
  });
  const found = html("div", { class: "chips", "aria-live": "polite" });
  const show = (names) => fill(found, names.length ? names.map(link) : html("small", {}, say("nothingFound")));
  const lookUp = asTyped(search, (typed) => post("entities", { name: typed }), show);
  const openFirst = async () => (await lookUp(), found.querySelector("a")?.click());
  if (!name) await lookUp();
  return [
    heading(say("browse"), say("browseLead")),
    form(openFirst, html("div", { class: "tools search" }, search, html("button", { type: "submit" }, say("open")))),
    found,
    name && neighbours(await post("entity", { name })),
  ];
}

function neighbours({ name, steps, unlisted }) {
  if (!steps.length) return empty(name, say("notInGraph"));
  const row = ({ predicate, values, total }) =>
    html(
      "div",
      {},
      html("dt", {}, predicate),
      html(
        "dd",
        { class: "chips" },
        values.map((value) => (value.length > LONGEST_NAME ? html("p", {}, value) : link(value))),
        total > values.length && html("small", {}, say("andMore", number(total - values.length))),
      ),
    );
  const section = (title, own) =>
    own.length > 0 && html("section", {}, html("h3", {}, title), html("dl", { class: "neighbours" }, own.map(row)));
  const add = (kind) => button(say(`${kind}Add`), () => teach({ kind, entity: name }));
  return titledCard(
    html("h2", { class: "name" }, name),
    [add("alias"), add("fact")],
    section(
      say("itsFacts"),
      steps.filter(({ inverse }) => !inverse),
    ),
    section(
      say("pointToIt"),
      steps.filter(({ inverse }) => inverse),
    ),
    unlisted > 0 && html("small", {}, say("andMore", number(unlisted))),
  );
}
