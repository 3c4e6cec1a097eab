
// Links into a task's world

function worldLink(className, text, task, address) {
  const anchor = make("a", className, text);
  anchor.href = `worlds/${encodeURIComponent(task)}.html#${new URLSearchParams(Object.entries(address).filter(([, value]) => value))}`;
  return anchor;
}

// `places(text)` gives the links behind a check or a finding, and `record(change)` the one to a changed record.
function worldOf(agent, task, shown) {
  const to = (text, { kind, id, part, subject }) => worldLink("", text, task, { agent, trial: shown.trial, kind, ...(id ? { id } : { part, subject }) });
  const known = new Map(Object.entries(shown.places ?? {}));
  const draw = (place) => make("span", "", to(`See ${place.name}`, place), " ", place.missed && make("span", "tag failed", "never seen"));
  return {
    whole: shown.places && worldLink("button", "See the computer", task, { agent, trial: shown.trial }),
    record: (change) => shown.places && make("span", "places", to("See it on the computer", change)),
    places: (text) => known.has(text) && make("span", "places", known.get(text).map(draw)),
  };
}

// Two rollouts side by side

function stepsOf(rollout) {
  return rollout.turns.flatMap((turn, n) => [{ who: `User, turn ${n + 1}`, text: turn.prompt }, ...turn.calls, { who: "Agent", text: turn.said }]);
}

// The order and the spacing of a call's arguments are no difference.
function essence(step) {
  if (!step.tool) return JSON.stringify([step.who, step.text]);
  const inOrder = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value);
  try {
    return JSON.stringify([step.tool, JSON.parse(step.arguments, inOrder), step.outcome]);
  } catch {
    return JSON.stringify([step.tool, step.arguments, step.outcome]);
  }
}

function drawRivalPicker(agent, task, shown, trials) {
  const others = [
    ...trials.filter((one) => one !== shown).map((one) => [`${agent}, trial ${one.trial}`, agent, one.trial]),
    ...index.agents.filter((name) => name !== agent).map((name) => [name, name]),
  ];
  const select = make("select", "button", make("option", "", "Side by side with…"), others.map(([text]) => make("option", "", text)));
  select.ariaLabel = "Side by side with";
  select.onchange = () => (location.hash = link("", "", "beside", task, agent, shown.trial, ...others[select.selectedIndex - 1].slice(1)).hash);
  return others.length > 0 && select;
}

async function drawBeside(task, agentA, trialA, agentB, trialB) {
  const side = async (agent, trial, unlike) => {
    const trials = await trialsOf(agent, task);
    const shown = trials.find((one) => String(one.trial) === trial) ?? trials.find((one) => one.outcome !== unlike) ?? trials[0];
    return { agent, trials, shown, steps: stepsOf(shown), world: worldOf(agent, task, shown) };
  };
  const a = await side(agentA, trialA);
  const b = await side(agentB, trialB, a.shown.outcome);
  let shared = 0;
  while (shared < Math.min(a.steps.length, b.steps.length) && essence(a.steps[shared]) === essence(b.steps[shared])) shared++;
  const columns = (draw) => make("div", "columns", [a, b].map((one) => make("div", "", draw(one))));
  const head = (one) => {
    const mark = index.marks[index.agents.indexOf(one.agent)];
    const tab = (other) => link(`tag ${other.outcome}${other === one.shown ? " current" : ""}`, String(other.trial), "beside", task, ...[a, b].flatMap((each) => [each.agent, (each === one ? other : each.shown).trial]));
    return [make("h3", "", link("", one.agent, "rollout", one.agent, task, one.shown.trial), " ", mark && tag(mark), " ", tag(one.shown.outcome)),
      make("p", "lead", one.shown.facts.join(" · ")), make("p", "trials", one.world.whole, one.trials.length > 1 && [make("small", "", "Trial"), one.trials.map(tab)])];
  };
  const rest = ({ agent, steps }) => [make("b", "whose", agent), steps.length > shared ? steps.slice(shared).map((step, n) => Object.assign(drawStep(step), n ? {} : { open: true })) : make("p", "lead", "It ends here.")];
  const calls = a.steps.slice(0, shared).filter((step) => step.tool).length;
  return make("div", "rollout beside",
    make("h2", "", link("", task, "task", task), ", side by side"), columns(head),
    shared > 0 && make("details", "shared", make("summary", "", `Alike at first, with ${calls} tool ${calls === 1 ? "call" : "calls"}`), a.steps.slice(0, shared).map(drawStep)),
    Math.max(a.steps.length, b.steps.length) > shared ? [make("h3", "", "From where they first differ"), columns(rest)] : make("p", "notice", "They made the same calls, and said the same."),
    columns((one) => [make("b", "whose", one.agent), one.shown.verdict && drawVerdict(one.shown.verdict, one.world)]));
}
