// The frame around the apps: which rollout and moment are shown, and the task beside them.

const data = { states: new Map() };

function drawPicker(run) {
  const option = (text, one) => Object.assign(make("option", "", text), { selected: one === run });
  const several = data.runs.some((one) => one.trial > 1);
  const select = make("select", "", option("No rollout: the world alone"),
    data.runs.map((one) => option(`${one.agent}${one.mark ? ` (${one.mark})` : ""}${several ? `, trial ${one.trial}` : ""}: ${one.outcome}`, one)));
  select.ariaLabel = "Rollout";
  select.onchange = () => {
    const { agent, trial } = data.runs[select.selectedIndex - 1] ?? {};
    location.hash = addressWith({ ...address(), agent, trial, at: "" });
  };
  return select;
}

function drawHeader(run, moments, moment) {
  const { task } = data;
  const report = task.report && make("a", "", "‹ Report");
  if (report) report.href = `../${task.report}#${(run ? ["rollout", run.agent, task.id, run.trial] : ["task", task.id]).map(encodeURIComponent).join("/")}`;
  return make("header", "",
    make("div", "title", make("h1", "", task.id), make("small", "", report && [report, " · "], `${task.user.name}'s computer · ${fullTime(moment.now)}`, make("span", "zone", ` · ${task.user.zone}`))),
    data.runs.length > 0 && drawPicker(run),
    moments.length > 1 && make("nav", "moments", moments.map((one) => link(one === moment ? "current" : "", { ...address(), at: one.name }, one.label))));
}

// A link to a record: at this moment if it is there, and otherwise at the last.
function placeLink(view, place, ...children) {
  if (!place.kind) return make("span", "place", children);
  const { kind, id, part, subject } = place;
  const here = view.state.find(place);
  const target = id ? { kind, id } : { kind, part, subject };
  return link(`place${here && here === view.chosen ? " current" : ""}`, { ...target, ...(here ? {} : { at: view.moments.at(-1).name }) }, children);
}

const capital = (text) => text[0].toUpperCase() + text.slice(1);
const speech = (className, who, text) => make("div", `speech ${className}`, make("small", "", who), make("p", "text", text.trim() || "(nothing)"));

function drawTurn(turn, n, played) {
  const end = played?.turns[n];
  return [speech("", `${person(data.task.user.name)} · ${fullTime(turn.now)}`, turn.prompt),
    played ? (end?.questions ?? []).map((asked) => [speech("agent", "Agent", asked.said), speech("", data.task.user.name, asked.reply)])
      : turn.answers.map((answer) => speech("agent", `Only if asked: ${answer.about}`, answer.reply)),
    end && speech("agent", "Agent", end.said)];
}

function drawTruth(view, truth, played) {
  const evidence = truth.evidence.map((n) => {
    const place = data.task.evidence[n];
    return placeLink(view, place, make("q", "", place.quote), make("small", "", capital(place.name), " ", played?.missed[n] && tag("missed", "never seen")));
  });
  const traps = truth.traps.map((trap) => make("p", "trap", make("del", "", trap.value), " ", tag("", trap.pattern), " ", trap.why));
  return make("div", "truth", make("p", "", make("small", "", `${capital(truth.name)} `), make("b", "", truth.value.length > 200 ? `${truth.value.slice(0, 200)}…` : truth.value)),
    truth.why && make("p", "why", truth.why), evidence, traps.length > 0 && make("details", "", make("summary", "", `${traps.length} ${traps.length > 1 ? "traps" : "trap"}`), traps));
}

function drawTask(view, played) {
  const { task } = data;
  const section = (title, items, open = true) => items.length > 0 && Object.assign(make("details", "section", make("summary", "", title), items), { open });
  const drawCheck = (check) => make("div", `check ${{ true: "passed", false: "failed" }[check.passed] ?? ""}`,
    make("p", "", make("span", "sign", { true: "✓", false: "✗" }[check.passed] ?? "•"), check.name),
    check.passed === false && check.places.map((place) => placeLink(view, place, make("small", "", capital(place.name), " ", place.missed && tag("missed", "never seen")))));
  const checks = [...(played?.checks ?? task.checks)].sort((a, b) => Boolean(a.passed) - Boolean(b.passed));
  return make("aside", "",
    make("p", "key", tag("evidence"), played && [tag("changed", "changed by the agent"), tag("read", "agent read")]),
    section("The request", task.turns.map((turn, n) => drawTurn(turn, n, played))),
    section(played?.checks ? `Checks: ${checks.filter((check) => check.passed).length} of ${checks.length} hold` : "Checks", checks.map(drawCheck)),
    section("What the agent changed", (played?.changes ?? []).map((change) => link("place", { at: "end", kind: change.kind, id: change.id }, tag(change.role), " ", change.summary))),
    section("Answers and evidence", task.truths.map((truth) => drawTruth(view, truth, played))));
}

function drawApps(view, apps) {
  const count = (app, className, title, test) => {
    const number = app.items.filter(test).length;
    return number > 0 && Object.assign(tag(className, counted(number)), { title });
  };
  return make("nav", "apps", link(`task${address().app === "task" ? " current" : ""}`, { app: "task" }, "Task"),
    apps.map((app) => link(app.name === view.app ? "current" : "", { app: app.name }, app.label,
      count(app, "evidence", "With evidence", (item) => item.evidence), count(app, "changed", "Changed by the agent", (item) => item.change))));
}

// A redraw keeps each pane where the reader left it, and then brings the chosen record into sight.
function show(view, ...parts) {
  const panes = { aside: true, ".list, .wide .left": view.app === data.shown?.app && view.place === data.shown.place };
  const offsets = Object.keys(panes).map((pane) => document.querySelector(pane)?.scrollTop ?? 0);
  document.body.replaceChildren(...parts);
  Object.entries(panes).forEach(([pane, kept], n) => kept && document.querySelector(pane)?.scrollTo(0, offsets[n]));
  if (view.app === "message") document.querySelector(".single").scrollTop = 1e9;
  for (const part of [".apps .current", ".places .current", ".row.chosen, .slot.chosen, .message.chosen", ".letter.chosen", ".letter.chosen mark, .card > :not(.letter, h2) mark"]) {
    document.querySelector(part)?.scrollIntoView({ block: part.startsWith(".row") && !offsets[1] ? "center" : "nearest", inline: "nearest" });
  }
  data.shown = view;
}

async function follow() {
  const { hash } = location;
  const asked = address();
  const run = data.runs.find((one) => one.agent === asked.agent && String(one.trial) === (asked.trial ?? "1"));
  const played = run && (await (run.played ??= unpack(run.element)));
  if (hash !== location.hash) return; // the reader has moved on meanwhile
  const moments = momentsOf(data.task, data.world, played);
  const moment = moments.find((one) => one.name === asked.at) ?? (played ? moments.at(-1) : moments[0]);
  const key = `${data.runs.indexOf(run)} ${moment.name}`;
  if (!data.states.has(key)) data.states = new Map([[key, stateAt(data.task, data.world, played, moment)]]);
  const state = data.states.get(key);
  const apps = (state.apps ??= appsOf(data.task, state));
  const chosen = asked.kind && state.find(asked);
  const app = apps.find((one) => one.kinds.includes(asked.kind ?? asked.app)) ?? apps.find((one) => one.items.some((item) => item.evidence)) ?? apps[0];
  if (app?.name !== data.shown?.app) Object.assign(filter, { text: "", marked: false });
  const view = { task: data.task, state, moments, app: app?.name, place: asked.in, chosen: chosen || undefined };
  const absent = asked.kind && !chosen && make("p", "notice", `At this moment the computer has no such ${asked.kind}.`);
  const content = app ? app.draw(view) : nothing("This computer is empty.");
  const isTask = asked.app === "task" || !(asked.app || asked.kind);
  document.body.className = isTask ? "on-task" : "";
  show(view, drawHeader(run, moments, moment), drawApps(view, apps), make("main", "", absent, content), drawTask(view, played));
}

addEventListener("DOMContentLoaded", async () => {
  [data.task, data.world] = await Promise.all(["task", "world"].map((name) => unpack(document.querySelector(`[data-${name}]`))));
  data.runs = [...document.querySelectorAll("[data-run]")].map((element) => ({ ...JSON.parse(element.dataset.run), element }));
  document.title = `${data.task.id} · StageClaw`;
  addEventListener("hashchange", follow);
  await follow();
});
