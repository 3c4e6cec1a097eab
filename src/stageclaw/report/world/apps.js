// The apps that are a list beside one open record, and which app shows which kind.

const sortedBy = (items, of) => [...items].sort((a, b) => of(a).localeCompare(of(b), "en", { numeric: true }));

function inPlaces(view, all, placeOf, parts) {
  const places = new Map([["All", all], ...[...grouped(all, placeOf)].filter(([name]) => name && name !== "All").sort(byText(([name]) => name))]);
  if (!places.has(view.place) || (view.chosen && !places.get(view.place).includes(view.chosen))) view.place = "All";
  return listAndDetail(view, { bar: places.size > 2 && placeBar(view, places), items: places.get(view.place), all, ...parts });
}

function drawReminders(view) {
  const all = sortedBy(view.state.of("reminder"), ({ fields }) => `${fields.done ? 1 : 0} ${fields.due ?? "none"} ${fields.title}`);
  return inPlaces(view, all, (item) => item.fields.list, {
    row: ({ fields }) => [line([make("span", `box${fields.done ? " done" : ""}`, fields.done && "✓"), fields.title], ""),
      preview([fields.due && fullTime(fields.due), fields.list, fields.priority && `${fields.priority} priority`].filter(Boolean).join(" · "))],
    detail: (item) => drawCard(item, item.fields.title, fieldList(item, ["list", "due", "priority", "done"]), drawText(item.fields.notes, item)),
  });
}

function drawNoteApp(view) {
  return inPlaces(view, sortedBy(view.state.of("note"), (item) => item.fields.title), (item) => item.fields.folder, {
    row: ({ fields }) => [line(fields.title, fields.folder), preview(fields.body)],
    detail: (item) => drawCard(item, item.fields.title, drawText(item.fields.body, item)),
  });
}

function drawContacts(view) {
  return listAndDetail(view, {
    items: sortedBy(view.state.of("contact"), (item) => item.fields.name ?? ""),
    row: ({ fields }) => make("span", "person", avatar(fields.name), make("span", "who", line(fields.name ?? "(no name)", ""), preview(fields.organisation ?? fields.emails?.[0] ?? fields.phones?.[0]))),
    detail: (item) => drawCard(item, item.fields.name, fieldList(item, ["organisation", "emails", "phones", "address", "birthday"]), drawText(item.fields.notes, item)),
  });
}

function drawFiles(view) {
  const nameOf = (item) => item.id.split("/").at(-1);
  return inPlaces(view, sortedBy(view.state.of("file"), (item) => item.id), (item) => item.id.split("/").slice(0, -1)[0], {
    row: (item) => [line(nameOf(item), recent(item.fields.modified, view.state.moment.now)), preview(item.id.slice(0, -nameOf(item).length - 1))],
    detail: (item) => drawCard(item, nameOf(item), make("p", "address", item.id), drawDocument(item.fields, item)),
  });
}

function drawForm(form, item) {
  const field = (one) => [make("dt", "", one.name, one.required && " *"), make("dd", "input", quoted(one.options?.join(" / ") ?? one.type ?? "text", item))];
  return make("div", "form", make("h4", "", `Form: ${form.name}`), make("dl", "", (form.fields ?? []).map(field)),
    fieldList(item, ["on_success", "refuses_with"], { on_success: form.response, refuses_with: form.refusals?.map((refusal) => refusal.reason).join("\n") }));
}

function drawPages(view) {
  const isPage = (item) => item.kind === "page";
  const titleOf = (item) => (isPage(item) ? item.fields.title ?? item.id : `Submitted: ${item.fields.form}`);
  const content = (item) => (isPage(item)
    ? [drawText(item.fields.body, item), fieldList(item, ["bookings"]), (item.fields.forms ?? []).map((form) => drawForm(form, item))]
    : fieldList(item, Object.keys(item.fields.values ?? {}), item.fields.values));
  return listAndDetail(view, {
    items: [...view.state.of("submission"), ...sortedBy(view.state.of("page"), (item) => item.id)],
    row: (item) => [line(titleOf(item), ""), preview(item.fields.url)],
    detail: (item) => drawCard(item, titleOf(item), make("p", "address", item.fields.url), content(item)),
  });
}

// Any other kind, those of users' own apps too, is drawn from its fields.
function drawRecords(view) {
  const { title, types } = view.task.kinds[view.app];
  const byId = new Map([...view.state.items.values()].map((item) => [item.id, item]));
  const named = (id) => words(byId.get(id)?.fields[view.task.kinds[byId.get(id).kind]?.title]) || id;
  const valueOf = (item, name) => (types[name] === "flag" ? Boolean(item.fields[name]) : types[name] === "id" ? named(item.fields[name]) : item.fields[name]);
  const rest = (item) => Object.keys(types).filter((name) => name !== title).map((name) => [name, valueOf(item, name)]).filter(([, value]) => value !== undefined);
  const titleOf = (item) => words(item.fields[title]) || item.id;
  return listAndDetail(view, {
    items: sortedBy(view.state.of(view.app), titleOf),
    row: (item) => [line(titleOf(item), ""), preview(rest(item).map(([name, value]) => `${name.replaceAll("_", " ")}: ${words(value)}`).join(" · "))],
    detail: (item) => drawCard(item, titleOf(item), fieldList(item, Object.keys(types), Object.fromEntries(rest(item)))),
  });
}

// An app goes by the name of its first kind.
const BUILT_IN = [
  { label: "Mail", kinds: ["mail"], draw: drawMail },
  { label: "Calendar", kinds: ["event"], draw: drawCalendar },
  { label: "Chat", kinds: ["message", "channel"], draw: drawChat },
  { label: "Reminders", kinds: ["reminder"], draw: drawReminders },
  { label: "Notes", kinds: ["note"], draw: drawNoteApp },
  { label: "Contacts", kinds: ["contact"], draw: drawContacts },
  { label: "Files", kinds: ["file"], draw: drawFiles },
  { label: "Pages", kinds: ["page", "submission"], draw: drawPages },
];

function appsOf(task, state) {
  const others = Object.keys(task.kinds).filter((kind) => !BUILT_IN.some((app) => app.kinds.includes(kind)));
  const label = (kind) => `${task.kinds[kind].app[0].toUpperCase()}${task.kinds[kind].app.slice(1)}: ${kind.replaceAll("_", " ")}`;
  const apps = [...BUILT_IN, ...others.map((kind) => ({ label: label(kind), kinds: [kind], draw: drawRecords }))];
  return apps.map((app) => ({ ...app, name: app.kinds[0], items: app.kinds.flatMap(state.of) })).filter((app) => app.items.length);
}
