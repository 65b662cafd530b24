// Draws facts as nodes and labelled arrows. It is a nested list, so names wrap and a screen reader can follow it.
// The page must link graph.css.

import { html } from "./dom.js";

const LONGEST_NAME = 100; // a value may be a whole description

/**
 * `facts` are [subject, predicate, object]. They branch out from `start`, and a node that is reached twice is drawn
 * twice. `answers` stand out.
 */
export function drawFacts(facts, { start = facts[0]?.[0], answers = [] } = {}) {
  const undrawn = new Set(facts);

  function node(name) {
    const shown = [...name].length > LONGEST_NAME ? `${[...name].slice(0, LONGEST_NAME).join("")}…` : name;
    return html("span", { class: answers.includes(name) ? "node answer" : "node" }, shown);
  }

  function branch(name) {
    const own = [...undrawn].filter(([subject, , object]) => subject === name || object === name);
    own.forEach((fact) => undrawn.delete(fact));
    const arm = ([subject, predicate, object]) =>
      html(
        "li",
        { class: subject === name ? "outward" : "inward" },
        html("span", { class: "edge" }, predicate),
        branch(subject === name ? object : subject),
      );
    return html("div", { class: "branch" }, node(name), own.length > 0 && html("ul", {}, own.map(arm)));
  }

  const trees = [branch(start)];
  for (const [subject] of undrawn) trees.push(branch(subject));
  const depth = 1 + [1, 2].filter((n) => trees.some((tree) => tree.querySelector("ul" + " ul".repeat(n)))).length;
  return html("div", { class: "facts", "data-depth": depth }, trees);
}
