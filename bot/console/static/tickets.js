// The requests for a person.

import { html } from "../../static/dom.js";
import { download, get, post } from "./api.js";
import { badge, badges, button, empty, heading, listCard, moment, paged, refresh, transcript } from "./widgets.js";
import { say } from "./words.js";

export async function tickets(status) {
  const listed = await get("tickets");
  const advice = say({ console: "ticketsWaitHere", webhook: "ticketsGoOut" }[status.handoff] ?? "noHandoff");
  return [
    heading(
      say("tickets"),
      say("ticketsLead"),
      button(say("export"), () => download("tickets.csv")),
    ),
    listed.length ? [paged(listed, card), html("p", { class: "footnote" }, advice)] : empty(say("noTickets"), advice),
  ].flat();
}

function card(ticket) {
  const settle = async () => (await post("tickets/handled", { id: ticket.id }), refresh());
  const about = [
    html("h2", {}, ticket.contact),
    badges(
      ticket.waiting ? badge(say("waiting"), "warning") : badge(say("settled"), "good"),
      ticket.problem && badge(say("notDelivered", ticket.problem), "bad"),
      html("small", {}, `${ticket.id} · ${moment(ticket.time)} · ${ticket.conversation}`),
    ),
    html("details", {}, html("summary", {}, say("conversation")), transcript(ticket.transcript)),
  ];
  return listCard(about, ticket.waiting ? [button(say("markHandled"), settle)] : []);
}
