"use strict";
// Results hold text from mail and from models. It only ever becomes text nodes: nothing here parses HTML.

const index = JSON.parse(document.getElementById("index").textContent);
const dialog = document.querySelector("dialog");
const panel = dialog.querySelector("article");

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

function link(className, text, view, ...names) {
  const anchor = make("a", className, text);
  anchor.href = "#" + [view, ...names.map(encodeURIComponent)].join("/");
  return anchor;
}

const tag = (name) => make("span", `tag ${name}`, name.replace("_", " "));

// Sorting

function sortBy(heading) {
  const table = heading.closest("table");
  const order = { ascending: "descending", descending: "ascending" }[heading.ariaSort] ?? heading.dataset.first;
  for (const other of heading.parentElement.cells) other.ariaSort = other === heading ? order : null;
  const column = heading.cellIndex;
  const rows = [...table.tBodies[0].rows].sort((first, second) => {
    const [a, b] = [first, second].map((row) => row.cells[column].dataset.value);
    // What is unknown goes last in either order, or it would pass for the cheapest.
    if (a === undefined || b === undefined) return (a === undefined) - (b === undefined);
    return (column ? a - b : a.localeCompare(b, undefined, { numeric: true })) * (order === "ascending" ? 1 : -1);
  });
  table.tBodies[0].append(...rows);
}

for (const heading of document.querySelectorAll(".sortable thead th")) {
  heading.addEventListener("click", () => sortBy(heading));
}

// Finding a cell's rollouts

const loaded = {};
window.stageclawAddShard = (cells) => Object.assign(loaded, cells);

function loadFile(number) {
  return new Promise((resolve, reject) => {
    const script = make("script");
    script.src = `rollouts/${number}.js`;
    script.onload = resolve;
    script.onerror = () => reject(new Error("This rollout is in the folder “rollouts”, which must lie beside this page."));
    document.head.append(script);
  });
}

async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

async function trialsOf(agent, task) {
  const cell = `${index.agents.indexOf(agent)}-${index.tasks.indexOf(task)}`;
  if (cell in index.files && !(cell in loaded)) await loadFile(index.files[cell]);
  const packed = loaded[cell] ?? document.getElementById(`cell-${cell}`)?.textContent;
  if (!packed) throw new Error("This report has no such rollout.");
  return Promise.all(packed.split(" ").map(unpack));
}

// Drawing a rollout

function outline(value, indent = "") {
  if (typeof value === "string") return value.replaceAll("\n", `\n${indent}`) || '""';
  const entries = Object.entries(value ?? {});
  const flat = Array.isArray(value) && value.every((item) => typeof item !== "object");
  if (!entries.length || flat) return JSON.stringify(value);
  const lines = entries.map(([key, item]) => {
    const text = outline(item, `${indent}  `);
    if (Array.isArray(value)) return `- ${text}`;
    const nested = text.includes("\n") || (typeof item === "object" && text !== JSON.stringify(item));
    return nested ? `${key}:\n${indent}  ${text}` : `${key}: ${text}`;
  });
  return lines.join(`\n${indent}`);
}

function readable(json) {
  try {
    return outline(JSON.parse(json));
  } catch {
    return json;
  }
}

// Times are what differs most often, and a line must not break inside one.
const prose = (text) => text.split(/(\d{4}-\d\d-\d\d(?:T[\d:]+\d(?:Z|[+-]\d\d:\d\d)?)?)/).map((piece, n) => (n % 2 ? make("time", "", piece) : piece));
const fieldPerLine = (text) => prose(text.replace(/; (?=\w+: )/g, ";\n"));

function pair(className, ...sides) {
  return make("div", `pair ${className}`, sides.map(([name, text]) => make("div", "", make("small", "", name), make("pre", "", text))));
}

function drawCheck(check, world) {
  const notes = [check.weight !== 1 && `weight ${check.weight}`, !check.passed && check.credit > 0 && `${Math.round(check.credit * 100)}% met`];
  const summary = make("summary", "", make("span", "sign", check.passed ? "✓" : "✗"), make("span", "", check.name, " ", make("small", "", notes.filter(Boolean).join(", "))));
  const box = make("details", `check ${check.passed ? "passed" : "failed"}`, summary, pair("", ["Expected", fieldPerLine(check.expected)], ["Actual", fieldPerLine(check.actual)]), !check.passed && world.places(check.name));
  box.open = !check.passed;
  return box;
}

function drawChange(change, world) {
  const sides = ["before", "after"].filter((side) => Object.keys(change[side]).length);
  const fields = sides.map((side) => [side === "before" ? "Before" : "After", outline(change[side])]);
  const summary = make("summary", "", tag(change.role), make("span", "", prose(change.summary)));
  const box = make("details", "change", summary, pair("", ...fields), world.record(change));
  box.open = ["harm", "near-miss"].includes(change.role);
  return box;
}

function drawCall(call) {
  const failed = call.outcome !== "ok";
  const box = make("details", "call", make("summary", "", make("small", "step", String(call.step)), make("b", "", call.tool),
    failed && make("span", "tag failed", call.outcome.replace("_", " ")), make("code", "", call.arguments.slice(0, 200))));
  box.append(pair("uneven", ["Arguments", failed ? call.arguments : readable(call.arguments)], ["Reply", readable(call.reply)]));
  box.open = failed;
  return box;
}

function drawSystemPrompt(text) {
  return make("details", "call", make("summary", "", make("b", "", "System prompt"), make("code", "", text.slice(0, 200))), pair("", ["As the model got it", text]));
}

const speech = (className, who, text) => make("div", `speech ${className}`, make("small", "", who), make("p", "", text.trim() || "(nothing)"));
const drawStep = (item) => (item.who ? speech(item.who.split(",")[0].toLowerCase(), item.who, item.text) : drawCall(item));

function drawTurn(turn, number, turns) {
  return [speech("", turns.length > 1 ? `User, turn ${number + 1}` : "User", turn.prompt), turn.calls.map(drawStep), speech("agent", "Agent", turn.said)];
}

const part = (title, items) => items.length > 0 && [make("h3", "", title), items];

function drawVerdict(verdict, world) {
  const held = verdict.checks.filter((check) => check.passed).length;
  return [
    part(verdict.passed ? "Worth noting" : "Why it failed", verdict.patterns.map((seen) => make("p", "why", make("span", "tag", seen.pattern), " ", prose(seen.detail), world.places(seen.detail)))),
    part("Harm", verdict.harm.map((text) => make("p", "damage", prose(text), world.places(text)))),
    part(`Checks: ${held} of ${verdict.checks.length} hold`, verdict.checks.map((check) => drawCheck(check, world))),
    part("False claims, which cost nothing", verdict.false_claims.map((text) => make("p", "why", text))),
    part("Unchecked, since no grader is set", verdict.claims.filter((seen) => seen.holds === null).map((seen) => make("p", "why", `${seen.about}: ${seen.claim}`))),
    part("Clutter", verdict.clutter.map((text) => make("p", "why", text))),
    part("What changed", verdict.changes.length ? verdict.changes.map((change) => drawChange(change, world)) : [make("p", "lead", "Nothing.")]),
  ];
}

async function drawRollout(agent, task, trial) {
  const trials = await trialsOf(agent, task);
  const first = (outcome) => trials.find((one) => one.outcome === outcome);
  const shown = trials.find((one) => String(one.trial) === trial) ?? first("failed") ?? first("error") ?? trials[0];
  const mark = index.marks[index.agents.indexOf(agent)];
  const tabs = trials.map((one) => link(`tag ${one.outcome}${one === shown ? " current" : ""}`, `${one.trial} ${one.outcome}`, "rollout", agent, task, one.trial));
  const world = worldOf(agent, task, shown);
  return make("div", "rollout",
    make("h2", "", link("", task, "task", task), " ", tag(shown.outcome)),
    make("p", "lead", link("", agent, "agent", agent), " ", mark && tag(mark), shown.facts.map((fact) => ` · ${fact}`)),
    trials.length > 1 && make("p", "trials", make("small", "", "Trial"), tabs),
    make("p", "trials", world.whole, drawRivalPicker(agent, task, shown, trials)),
    shown.detail && make("p", "notice", shown.detail),
    shown.verdict && drawVerdict(shown.verdict, world),
    part("Conversation", [shown.system && drawSystemPrompt(shown.system), shown.turns.map(drawTurn)]));
}

// Panels and their addresses

function drawPrepared(kind, names, name) {
  const template = document.getElementById(`${kind}-${names.indexOf(name)}`);
  if (!template) throw new Error(`This report has no such ${kind}.`);
  return template.content.cloneNode(true);
}

function drawAgent(name, pattern) {
  const content = drawPrepared("agent", index.agents, name);
  if (pattern) {
    content.querySelector(".filter").hidden = false;
    content.querySelector(".filter b").textContent = pattern;
    for (const line of content.querySelectorAll("[data-pattern]")) line.hidden = line.dataset.pattern !== pattern;
    for (const item of content.querySelectorAll(".missed")) item.hidden = !item.querySelector("p:not([hidden])");
  }
  return content;
}

const views = new Map([["rollout", drawRollout], ["beside", drawBeside], ["agent", drawAgent], ["task", (id) => drawPrepared("task", index.tasks, id)]]);
const addressed = () => views.get(location.hash.slice(1).split("/")[0]);

async function follow() {
  const address = location.hash;
  if (!addressed()) return dialog.close();
  let content;
  try {
    content = await addressed()(...address.split("/").slice(1).map(decodeURIComponent));
  } catch (error) {
    content = make("p", "notice", error.message);
  }
  if (address !== location.hash) return; // the reader has moved on meanwhile
  panel.replaceChildren(content);
  if (!dialog.open) dialog.showModal();
  panel.focus();
  dialog.scrollTop = 0;
}

function leave() {
  history.pushState(null, "", location.href.split("#")[0]);
  dialog.close();
}

dialog.addEventListener("cancel", leave);
dialog.addEventListener("click", (event) => event.target.matches("dialog, .close") && leave());
addEventListener("hashchange", follow);
follow();
