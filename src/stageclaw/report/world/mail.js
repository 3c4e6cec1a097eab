// Mail and chat.

const FOLDERS = ["Inbox", "Sent", "Drafts", "Archive", "Junk", "Trash"];
const dateOf = (item) => `${item.fields.date ?? ""} ${String(item.order ?? 0).padStart(9)}`;

// Gives the id at the top of an item's thread.
function threadFinder(items) {
  const parents = new Map(items.map((item) => [item.id, item.fields.in_reply_to]));
  return (item) => {
    const passed = new Set();
    let id = item.id;
    while (parents.has(parents.get(id)) && !passed.has(id)) id = (passed.add(id), parents.get(id));
    return id;
  };
}

function drawLetter(item, chosen) {
  const mail = item.fields;
  const attachments = (mail.attachments ?? []).map((file) => Object.assign(
    make("details", "attachment", make("summary", "", file.name), drawDocument(file, item)),
    { open: Boolean(item.evidence?.some((evidence) => evidence.part === file.name)) }));
  const head = make("summary", "", avatar(mail.from), make("span", "who", line(person(mail.from), fullTime(mail.date)), preview(mail.body), marks(item)));
  const letter = make("details", `letter${item === chosen ? " chosen" : ""}`, head, drawNotes(item),
    fieldList(item, ["from", "to", "cc", "bcc", "reply_address", ...(mail.subject === chosen.fields.subject ? [] : ["subject"]), ...(mail.folder === chosen.fields.folder ? [] : ["folder"])]),
    drawText(mail.body, item), attachments);
  letter.open = item === chosen || Boolean(item.evidence || item.change);
  return letter;
}

function drawMail(view) {
  const { state } = view;
  const all = (state.mail ??= state.of("mail").map((item) => [dateOf(item), item]).sort(byText(([date]) => date)).map(([, item]) => item).reverse());
  const filed = grouped(all, (item) => item.fields.folder);
  const folders = new Map([...FOLDERS, ...[...filed.keys()].sort()].filter((name) => name === "Inbox" || filed.has(name)).map((name) => [name, filed.get(name) ?? []]));
  view.place = view.chosen?.fields.folder ?? view.place ?? "Inbox";
  const row = ({ fields: mail }) => [
    make("span", mail.read ? "" : "unread", line(bare(mail.from) === bare(view.task.user.email) ? `To ${(mail.to ?? []).map(person).join(", ")}` : person(mail.from), recent(mail.date, state.moment.now))),
    make("span", "subject", mail.flagged && make("span", "flag", "⚑ "), mail.subject ?? "(no subject)", mail.attachments && make("small", "", ` · ${mail.attachments.length} attached`)), preview(mail.body)];
  const detail = (chosen) => {
    const topOf = (state.topOfMail ??= threadFinder(all));
    const top = topOf(chosen);
    const thread = all.filter((item) => topOf(item) === top).reverse();
    return make("article", "card", make("h2", "", quoted(chosen.fields.subject ?? "(no subject)", chosen)), thread.map((item) => drawLetter(item, chosen)));
  };
  return listAndDetail(view, { bar: placeBar(view, folders), items: folders.get(view.place) ?? [], all, row, detail });
}

function drawMessage(item, view) {
  const message = item.fields;
  return make("div", `message ${item.change || ""}${item === view.chosen ? " chosen" : ""}`, avatar(message.from),
    make("div", "", make("span", "by", make("b", "", person(message.from)), make("small", "", item.isReply ? fullTime(message.date) : message.date.slice(11)), marks(item)), drawText(message.text, item), drawNotes(item)));
}

function drawChat(view) {
  const messages = [...view.state.of("message")].sort(byText(dateOf));
  const topOf = threadFinder(messages);
  const threads = grouped(messages, topOf);
  const firstOf = (item) => view.state.find({ kind: "message", id: topOf(item) });
  const names = new Map(messages.flatMap(({ fields }) => [fields.from, ...(fields.to ?? [])]).sort((a, b) => a.length - b.length).map((one) => [bare(one), person(one)]));
  const nameOf = (item) => {
    if (item.kind === "channel") return `#${item.fields.name}`;
    const first = firstOf(item).fields;
    const others = new Set([first.from, ...(first.to ?? [])].map(bare).filter((one) => one !== bare(view.task.user.email)));
    return first.channel ? `#${first.channel}` : [...others].map((one) => names.get(one)).sort().join(", ") || view.task.user.name;
  };
  const channels = view.state.of("channel");
  const places = new Map([...channels.map((channel) => [nameOf(channel), []]), ...grouped(messages, nameOf)].sort(byText(([name]) => name)));
  const marked = view.chosen ?? messages.find((item) => item.evidence) ?? messages.at(-1);
  view.place = (view.chosen ? null : view.place) ?? (marked ? nameOf(marked) : [...places.keys()][0]);
  const firsts = (places.get(view.place) ?? []).filter((item) => firstOf(item) === item);
  const drawThread = (first, previous, n) => [
    (!n || previous.fields.date.slice(0, 10) !== first.fields.date.slice(0, 10)) && make("p", "divider", longDay(first.fields.date)),
    drawMessage(first, view),
    threads.get(first.id).length > 1 && make("div", "replies", threads.get(first.id).filter((item) => item !== first).map((item) => drawMessage(Object.assign(item, { isReply: true }), view)))];
  const channel = channels.find((one) => nameOf(one) === view.place);
  const around = view.chosen?.kind === "message" ? firsts.indexOf(firstOf(view.chosen)) : firsts.length - 50;
  return [placeBar(view, places), make("div", "single", channel?.fields.topic && make("p", "topic", quoted(channel.fields.topic, channel), " ", marks(channel)), paged(firsts, drawThread, around))];
}
