// The page's data, and the computer's state at one moment.
// A record is {kind, id, path, fields}. A layer drops the records of its `paths` and adds its `records`.

async function unpack(element) {
  const text = atob(element.textContent);
  const bytes = new Uint8Array(text.length);
  for (let n = 0; n < text.length; n++) bytes[n] = text.charCodeAt(n);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

const keyOf = (record) => `${record.kind}/${record.id}`;
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

function grouped(items, by) {
  const groups = new Map();
  for (const item of items) {
    const name = by(item);
    groups.get(name)?.push(item) ?? groups.set(name, [item]);
  }
  return groups;
}

function layered(records, layer) {
  if (!layer.paths.length) return records;
  const paths = new Set(layer.paths);
  const keys = new Set(layer.records.map(keyOf));
  return [...records.filter((record) => !paths.has(record.path) && !keys.has(keyOf(record))), ...layer.records];
}

function momentsOf(task, world, run) {
  const start = { name: "start", label: "Start", turn: 1, now: task.turns[0].now };
  if (run) {
    const ends = run.turns.map((end, n) => ({ name: String(n + 1), label: `After turn ${n + 1}`, turn: n + 1, now: end.now, end }));
    if (ends.length) Object.assign(ends.at(-1), { name: "end", label: "End" });
    return [start, ...ends];
  }
  const last = task.turns.length;
  const later = task.turns.slice(1).map((turn, n) => ({ name: String(n + 2), label: `Turn ${n + 2}`, turn: n + 2, now: turn.now }));
  const replies = { name: "replies", label: "If every reply comes", turn: last + 1, now: task.turns.at(-1).now };
  return [start, ...later, ...(world.arrivals.length >= last && world.arrivals.at(-1).records.length ? [replies] : [])];
}

const isOf = (place, record) => record.kind === place.kind && (place.id ? record.id === place.id
  : record.fields.subject === place.subject && record.fields.attachments?.some((part) => part.name === place.part));

// What stands at a moment. Each item is a record with its marks; one that the agent deleted is kept, marked so.
function stateAt(task, world, run, moment) {
  let before = world.arrivals.slice(0, moment.turn - 1).reduce(layered, world.records);
  if (moment.end) before = layered(before, moment.end.world);
  const after = moment.end ? layered(before, moment.end.agent) : before;
  const first = new Set(world.records);
  const old = new Map(before.map((record) => [keyOf(record), record]));
  const items = new Map();
  for (const record of after) {
    const was = old.get(keyOf(record));
    const differs = was !== record && !(was && same([was.fields, was.dates], [record.fields, record.dates]));
    items.set(keyOf(record), { ...record, was: differs && was, change: differs && (was ? "changed" : "new"), arrived: was && !first.has(was) });
  }
  for (const [key, record] of old) if (!items.has(key)) items.set(key, { ...record, change: "deleted" });

  const byKind = grouped(items.values(), (item) => item.kind);
  const of = (kind) => byKind.get(kind) ?? [];
  const find = (place) => (place.id ? items.get(keyOf(place)) : of(place.kind).find((item) => isOf(place, item)));
  task.evidence.forEach((evidence, n) => {
    const item = evidence.kind && find(evidence);
    if (item) (item.evidence ??= []).push({ ...evidence, missed: run?.missed[n] });
  });
  if (moment.end) {
    const [opened, listed] = [run.opened, run.listed].map((turns) => new Map(Object.entries(turns)));
    for (const item of items.values()) {
      const inList = listed.get(item.id) <= moment.turn;
      // A list gives only the beginning of a mail, a note, a file or a page, and all of any other record.
      const whole = opened.get(item.id) <= moment.turn || (inList && !["mail", "note", "file", "page"].includes(item.kind));
      item.look = item.change !== "new" && (whole ? "read" : inList && "listed");
    }
    for (const change of moment.name === "end" ? run.changes ?? [] : []) {
      const item = find(change);
      if (item && item.role !== "harm") item.role = change.role;
    }
  }
  return { of, find, items, moment };
}

const isMarked = (item) => Boolean(item.change || item.evidence || item.arrived || item.look === "read");
