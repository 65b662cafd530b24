// The questions that went unanswered or were voted down, in groups.

import { html } from "../../static/dom.js";
import { download, get, post } from "./api.js";
import { teach } from "./teach.js";
import {
  badge,
  badges,
  button,
  days,
  dialog,
  empty,
  fill,
  heading,
  listCard,
  moment,
  number,
  paged,
  periodSelect,
  problem,
  refresh,
  transcript,
} from "./widgets.js";
import { say } from "./words.js";

export async function failures(status) {
  const { times, groups } = await get("failures", { days: days() });
  const listed = groups.reduce((sum, group) => sum + group.times, 0);
  const save = button(say("export"), () => download("failures.csv", { days: days() }));
  return [
    heading(say("failures"), say("failuresLead"), periodSelect(), save),
    listed < times && html("p", { class: "notice" }, say("partlyListed", number(listed), number(times))),
    groups.length ? paged(groups, card) : empty(say("noFailures"), say("noFailuresAdvice")),
    html("p", { class: "footnote" }, say("retention", status.retention_days)),
  ];
}

function card({ times, voted_down, wordings }) {
  const [first, ...others] = wordings;
  const reasons = new Set(wordings.map(({ reason }) => reason).filter(Boolean));
  const dismiss = async () => (
    await post("failures/dismiss", { asked: wordings.map(({ asked }) => asked) }),
    refresh()
  );
  const details = html(
    "details",
    {},
    html("summary", {}, others.length ? say("wordings", number(wordings.length)) : say("reply")),
  );
  details.addEventListener("toggle", () => details.append(html("ul", { class: "wordings" }, wordings.map(wording))), {
    once: true,
  });
  const alike = others.slice(0, 4).map(({ question }) => question);
  const about = [
    html("h2", { class: "clamped" }, first.question),
    alike.length > 0 && html("p", { class: "others" }, alike.join(" · ")),
    badges(
      voted_down > 0 && badge(say("votedDown", number(voted_down)), "bad"),
      [...reasons].map((reason) => badge(say(reason))),
    ),
    details,
  ];
  const tools = [button(say("dismiss"), dismiss, "quiet"), button(say("fix"), () => teach({ wordings }), "primary")];
  const count = html("div", { class: "times" }, html("b", {}, number(times)), say(times === 1 ? "time" : "times"));
  return listCard(about, tools, count);
}

function wording(failure) {
  return html(
    "li",
    {},
    html("p", {}, html("b", {}, failure.asked), ` ×${number(failure.times)}`),
    html("p", { class: "reply" }, failure.reply),
    button(say("conversationAt", moment(failure.time)), () => showConversation(failure), "link"),
  );
}

async function showConversation({ conversation, time }) {
  const body = dialog(say("conversation"));
  try {
    const turns = await post("transcript", { conversation, until: time });
    fill(body, transcript(turns), html("p", { class: "footnote" }, say("toForget"), html("code", {}, conversation)));
  } catch (error) {
    fill(body, problem(error));
  }
}
