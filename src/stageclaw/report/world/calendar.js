// A week of the calendar: a grid of hours on a wide screen, and a list of days on a narrow one.

const mondayOf = (time) => daysAfter(time, -((dayOf(time).getUTCDay() + 6) % 7));
const minutesOf = (time) => Number(time.slice(11, 13)) * 60 + Number(time.slice(14, 16));
const datesOf = (record) => (record.dates ?? [{}]).map((date) => ({ ...record.fields, ...date }));

// Each date of an event, and each that the agent took away. In a changed series, only the dates that differ are marked.
function slotsOf(item) {
  const [now, was] = [datesOf(item), item.was ? datesOf(item.was) : []];
  const shown = (date) => JSON.stringify([date.start, date.end, date.title, date.location, date.notes, date.attendees, date.response]);
  const [unchanged, starts] = [new Set(was.map(shown)), new Set(now.map((date) => date.start))];
  return [
    ...now.map((date) => ({ item, date, change: item.dates && unchanged.has(shown(date)) ? "" : item.change })),
    ...was.filter((date) => !starts.has(date.start)).map((date) => ({ item, date, change: "deleted" })),
  ];
}

// Slots that overlap share the day's width.
function placeInLanes(slots) {
  let [cluster, ends] = [[], []];
  for (const slot of slots) {
    if (ends.every((end) => end <= slot.from)) [cluster, ends] = [[], []];
    slot.lane = ends.findIndex((end) => end <= slot.from);
    if (slot.lane < 0) slot.lane = ends.length;
    ends[slot.lane] = slot.to;
    cluster.push(slot);
    for (const other of cluster) other.lanes = ends.length;
  }
  return slots;
}

function slotsOn(day, slots) {
  const on = slots.filter(({ date }) => date.start.slice(0, 10) <= day && day <= date.end.slice(0, 10) && (date.end !== `${day}T00:00` || date.start === date.end));
  const timed = on.filter(({ date }) => date.start.length > 10).map((slot) => {
    const from = slot.date.start < day ? 0 : minutesOf(slot.date.start);
    return { ...slot, from, to: Math.max(from + 30, slot.date.end.startsWith(day) ? minutesOf(slot.date.end) : 1440) };
  });
  return { day, whole: on.filter(({ date }) => date.start.length === 10), timed: placeInLanes(timed.sort((a, b) => a.from - b.from || b.to - a.to)) };
}

function drawSlot(view, slot, firstHour) {
  const { item, date } = slot;
  const span = slot.lanes && `${date.start.slice(11)}–${date.end.slice(11)}`;
  const classes = ["slot", slot.change, item.evidence && "evidence", item.look, item === view.chosen && "chosen"];
  const box = link(classes.filter(Boolean).join(" "), { in: view.place, kind: "event", id: item.id, on: date.start }, make("b", "", date.title ?? "(no title)"), make("small", "", [span, date.location].filter(Boolean).join(" · ")));
  box.title = [date.title, span, slot.change, item.evidence && "evidence"].filter(Boolean).join(", ");
  if (slot.lanes) {
    const place = { from: slot.from / 60 - firstHour, hours: (slot.to - slot.from) / 60, lane: slot.lane, lanes: slot.lanes };
    for (const [name, value] of Object.entries(place)) box.style.setProperty(`--${name}`, value);
  }
  return box;
}

function drawEvent(view, item, date) {
  const end = date.end === date.start ? "" : date.end.slice(0, 10) === date.start.slice(0, 10) ? `–${date.end.slice(11)}` : ` to ${fullTime(date.end)}`;
  const names = ["calendar", "location", "repeat", "except", "organiser", "response", "attendees", "accepted", "declined", "tentative", "free"];
  return drawCard(item, date.title ?? "(no title)", make("p", "when", fullTime(date.start), end),
    fieldList(item, [...names, ...(date.timezone === view.task.user.zone ? [] : ["timezone"])], date), drawText(date.notes, item));
}

function drawCalendar(view) {
  const { now } = view.state.moment;
  const slots = (view.state.slots ??= view.state.of("event").flatMap(slotsOf));
  const own = slots.filter((slot) => slot.item === view.chosen);
  const focus = own.find((slot) => slot.date.start === address().on) ?? own.find((slot) => slot.change) ?? own.find((slot) => slot.date.end >= now) ?? own.at(-1);
  view.place = mondayOf(focus?.date.start ?? (isNaN(dayOf(view.place ?? "")) ? now : view.place));
  const days = [0, 1, 2, 3, 4, 5, 6].map((n) => slotsOn(daysAfter(view.place, n), slots));
  const timed = days.flatMap((day) => day.timed);
  const first = Math.min(8, ...timed.map((slot) => Math.floor(slot.from / 60)));
  const hours = Math.max(19, ...timed.map((slot) => Math.ceil(slot.to / 60))) - first;
  const grid = make("div", "week",
    make("div", "day scale", make("h3"), make("div"), make("div", "timed", Array.from({ length: hours }, (_, n) => make("small", "", `${String(first + n).padStart(2, "0")}:00`)))),
    days.map(({ day, whole, timed }) => make("div", `day${now.startsWith(day) ? " today" : ""}`, make("h3", "", make("small", "", weekday(day)), " ", shortDay(day)),
      make("div", "whole", whole.map((slot) => drawSlot(view, slot))), make("div", "timed", timed.map((slot) => drawSlot(view, slot, first))))));
  grid.style.setProperty("--hours", hours);

  const week = (text, day) => link("", { app: view.app, in: day }, text);
  const changed = [...new Set(slots.filter((slot) => slot.change || (slot.item.evidence && !slot.item.dates)).map((slot) => mondayOf(slot.date.start)))].sort().slice(0, 8);
  const [back, ahead] = view.task.seriesDays;
  const far = view.place < daysAfter(view.task.turns[0].now, -back) || view.place > daysAfter(view.task.turns[0].now, ahead - 7);
  const bar = make("nav", "places", week("‹ Earlier", daysAfter(view.place, -7)), make("b", "", `${shortDay(view.place)} to ${longDay(days[6].day).replace(/^\S+ /, "")}`),
    week("Later ›", daysAfter(view.place, 7)), week("Today", now.slice(0, 10)),
    changed.filter((day) => day !== view.place).map((day) => week([`Week of ${shortDay(day)}`, make("i", "dot changed")], day)));
  return [bar, make("div", `split wide${view.chosen ? " open" : ""}`,
    make("div", "left", far && make("p", "notice", "Repeating events are not drawn this far from the task's date."), grid),
    view.chosen && make("div", "detail", backLink(view), drawEvent(view, view.chosen, focus?.date ?? view.chosen.fields)))];
}
