// What every app is drawn from. The world's text only ever becomes text nodes: nothing here parses HTML.

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

// The address holds agent, trial, at (a moment), app, in (a folder or a week), kind and id.
const address = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function addressWith(changes) {
  const { agent, trial, at } = address();
  return `#${new URLSearchParams(Object.entries({ agent, trial, at, ...changes }).filter(([, value]) => value))}`;
}

function link(className, changes, ...children) {
  const anchor = make("a", className, children);
  anchor.href = addressWith(changes);
  return anchor;
}

function itemLink(view, className, item, ...children) {
  const classes = [className, item.change, item.evidence && "evidence", item === view.chosen && "chosen"];
  return link(classes.filter(Boolean).join(" "), { in: view.place, kind: item.kind, id: item.id }, children);
}

const tag = (name, text = name) => make("span", `tag ${name}`, text);
const byText = (of) => (a, b) => (of(a) < of(b) ? -1 : of(a) > of(b) ? 1 : 0);
const counted = (count) => count.toLocaleString("en");
const person = (text = "") => text.split("<")[0].trim().replace(/^"|"$/g, "") || text;
const bare = (text = "") => text.replace(/.*<|>/g, "").toLowerCase();

function avatar(name) {
  const words = person(name).match(/\p{L}+/gu) ?? ["?"];
  const face = make("span", "avatar", words.slice(0, 2).map((word) => [...word][0].toUpperCase()).join(""));
  face.style.setProperty("--hue", [...bare(name)].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 360, 0));
  return face;
}

// Times are already on the user's clock, so they are treated as UTC and the reader's zone plays no part.
const dayOf = (time) => new Date(`${time.slice(0, 10)}T00:00Z`);
const daysAfter = (time, days) => new Date(+dayOf(time) + days * 864e5).toISOString().slice(0, 10);
const spelled = (options) => {
  const format = new Intl.DateTimeFormat("en-GB", { timeZone: "UTC", ...options });
  return (time) => (time && !isNaN(dayOf(time)) ? format.format(dayOf(time)).replace(",", "") : time ?? "");
};
const shortDay = spelled({ day: "numeric", month: "short" });
const longDay = spelled({ weekday: "short", day: "numeric", month: "short", year: "numeric" });
const weekday = spelled({ weekday: "short" });
const fullTime = (time = "") => [longDay(time), time.slice(11)].filter(Boolean).join(", ");
const recent = (time = "", now) => (time.slice(0, 10) === now.slice(0, 10) ? time.slice(11) : `${shortDay(time)}${time.slice(0, 4) === now.slice(0, 4) ? "" : ` ${time.slice(0, 4)}`}`);

function marks(item) {
  const missed = item.evidence?.some((evidence) => evidence.missed);
  const tags = [
    item.evidence && (missed ? tag("missed", "evidence, missed") : tag("evidence")),
    item.change && tag(item.change, item.change === "new" ? "by the agent" : item.change),
    ["harm", "near-miss", "clutter"].includes(item.role) && tag(item.role),
    item.arrived && tag("arrived"),
    item.look && tag(item.look, item.look === "read" ? "agent read" : "listed"),
  ].filter(Boolean);
  return tags.length > 0 && make("span", "marks", tags);
}

// Text with an item's quotes of evidence highlighted, however their lines are broken.
function quoted(text, item) {
  const quotes = (item.evidence ?? []).map((evidence) => evidence.quote.trim().replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\s+/g, "\\s+"));
  if (!quotes.length || !text) return text;
  const pieces = text.split(new RegExp(`(${quotes.sort((a, b) => b.length - a.length).join("|")})`));
  return pieces.map((piece, n) => (n % 2 ? make("mark", "", piece) : piece));
}

function words(value) {
  if (Array.isArray(value)) return value.map(words).join(value.some((one) => typeof one === "object") ? "\n" : ", ");
  if (value?.tables || (value?.name && value.text)) return value.name;
  if (value && typeof value === "object") return Object.entries(value).map(([name, one]) => `${name}: ${words(one)}`).join("\n");
  if (typeof value === "boolean") return value ? "yes" : "no";
  return /^\d{4}-\d\d-\d\d(T\d\d:\d\d)?$/.test(value) ? fullTime(value) : String(value ?? "");
}

function fieldList(item, names, fields = item.fields) {
  const given = names.filter((name) => fields[name] !== undefined);
  return given.length > 0 && make("dl", "", given.map((name) => [make("dt", "", name.replaceAll("_", " ")), make("dd", "", quoted(words(fields[name]), item))]));
}

function drawTable(table, item) {
  const isQuoted = (cells) => cells.length > 1 && item.evidence?.some(({ quote }) => /[,|]/.test(quote) && [",", ", ", " | "].some((joint) => cells.join(joint).includes(quote)));
  const rows = (table.rows ?? []).map((row, n) => {
    const cells = row.map((cell) => (cell && typeof cell === "object" ? JSON.stringify(cell) : String(cell ?? "")));
    return make("tr", isQuoted(cells) ? "quoted" : "", cells.map((cell) => make(n ? "td" : "th", /^-?[\d.]+$/.test(cell) ? "number" : "", quoted(cell, item))));
  });
  return [table.name && make("h4", "", table.name), make("div", "sheet", make("table", "", rows))];
}

const drawText = (text, item) => text && make("p", "text", quoted(text, item));

function drawDocument(file, item) {
  return [file.problem && make("p", "notice", `This cannot be shown: it is ${file.problem}.`), drawText(file.text, item), (file.tables ?? []).map((table) => drawTable(table, item))];
}

// What the agent changed in an item, and the evidence that it holds.
function drawNotes(item) {
  const [was, now] = [item.was?.fields ?? {}, item.fields];
  const names = item.was ? Object.keys({ ...was, ...now }).filter((name) => !same(was[name], now[name])) : [];
  const earlier = (name) => (name === "tables" ? (was.tables ?? []).map((table) => drawTable(table, {})) : make("del", "", words(was[name]) || "(empty)"));
  const isLong = (name) => name === "tables" || words(was[name]).length + words(now[name]).length > 240;
  const change = (name) => (isLong(name) ? make("details", "", make("summary", "", "As it was"), earlier(name)) : [earlier(name), " → ", make("ins", "", words(now[name]) || "(empty)")]);
  return [
    names.length > 0 && make("div", "note changed", make("b", "", "The agent changed"), make("dl", "", names.map((name) => [make("dt", "", name), make("dd", "", change(name))]))),
    (item.evidence ?? []).filter((evidence) => evidence.missed).map((evidence) => make("p", "note missed", make("b", "", "The agent never saw "), `“${evidence.quote}”`)),
  ];
}

const drawCard = (item, title, ...content) => make("article", "card", make("h2", item.change === "deleted" ? "deleted" : "", quoted(title, item)), marks(item), drawNotes(item), content);
const nothing = (text) => make("p", "nothing", text);

// A long list is drawn a hundred rows at a time, beginning around the row numbered `around`.
function paged(items, draw, around = 0) {
  const box = make("div", "rows");
  let [from, to] = [Math.max(0, around - 50), Math.max(0, around - 50) + 100];
  const more = (left, grow) => left > 0 && Object.assign(make("button", "more", `${counted(left)} more`), { onclick: () => (grow(), fill()) });
  const fill = () => box.replaceChildren(...make("div", "",
    more(from, () => (from = Math.max(0, from - 100))), items.slice(from, to).map((item, n) => draw(item, items[from + n - 1], n)), more(items.length - to, () => (to += 100)),
    !items.length && nothing("Nothing here.")).childNodes);
  fill();
  return box;
}

// Folders, lists or channels. `places` is a Map from a name to its items.
function placeBar(view, places) {
  return make("nav", "places", [...places].map(([name, items]) => link(name === view.place ? "current" : "", { app: view.app, in: name },
    name, make("small", "", counted(items.length)), items.some((item) => item.evidence) && make("i", "dot evidence"), items.some((item) => item.change) && make("i", "dot changed"))));
}

const filter = { text: "", marked: false };

// A list beside the chosen item. A search looks through `all`, and not only the open folder's `items`.
function listAndDetail(view, { bar, items, all = items, row, detail }) {
  const list = make("div", "list");
  const fill = () => {
    const terms = filter.text.toLowerCase().split(/\s+/).filter(Boolean);
    const fits = (item) => terms.every((term) => (item.searched ??= JSON.stringify(item.fields).toLowerCase()).includes(term));
    const shown = terms.length || filter.marked ? all.filter((item) => (!filter.marked || isMarked(item)) && fits(item)) : items;
    list.replaceChildren(paged(shown, (item) => itemLink(view, "row", item, row(item), marks(item)), shown.indexOf(view.chosen)));
  };
  const search = Object.assign(make("input"), { type: "search", placeholder: "Search", ariaLabel: "Search", value: filter.text, oninput: () => ((filter.text = search.value), fill()) });
  const only = Object.assign(make("input"), { type: "checkbox", checked: filter.marked, onchange: () => ((filter.marked = only.checked), fill()) });
  const opened = view.chosen ?? items.find((item) => item.evidence) ?? items.find((item) => item.change) ?? items[0];
  const isAsked = Boolean(view.chosen);
  view.chosen = opened;
  fill();
  return [bar, make("div", `split${isAsked ? " open" : ""}`,
    make("div", "left", make("div", "tools", search, make("label", "", only, "Marked")), list),
    make("div", "detail", backLink(view), opened && detail(opened)))];
}

const backLink = (view) => link("back", { app: view.app, in: view.place }, "‹ Back");
const line = (main, aside) => make("span", "line", make("b", "", main), make("small", "", aside));
const preview = (text = "") => make("span", "preview", text.slice(0, 160));
