# Every key has a default. Keep API keys in the environment, never in this file.
tasks: ["*", "!move-design-review", "!choir-fees"]  # ids or globs; "!" leaves out the two examples
suites: [classic, families]
trials: 1

agents:
  # These are scripts, and need no key.
  reference: {script: reference}  # the task's own solution
  careless: {script: careless}  # the solution, falling into the task's traps
  idle: {script: idle}  # says that it is done
  recorded: {script: recorded}  # replays the tool calls of a model that played the task blind
  # sonnet: {model: claude-sonnet-4-6}  # any model that LiteLLM knows
  # mine:
  #   model: openai/NAME
  #   api_base: http://localhost:8000/v1
  #   api_key_env: MY_KEY
  #   price: {input: 2.5, output: 15}  # US dollars per million tokens

# The author writes a task for each hint in tasks/hints.txt that has no pinned one. The reviewer is optional.
author: {model: null, makes: family, max_repairs: 3}
reviewer: {model: null}
difficulty: {apps: 3, evidence: 3, traps: 2, checks: 4}  # minimums

# The grader checks what messages say, beyond their values. With none, verdicts say that their claims are unchecked.
grader: {model: null}

limits: {seconds: 1800, usd: 10}  # for each rollout; `steps` fits the task unless you set it
run: {concurrency: 16, sandbox: auto, budget_usd: null}
