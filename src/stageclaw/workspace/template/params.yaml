# Every key has a default. Keep API keys in the environment, never in this file.
tasks: ["*"]  # ids or globs; "!glob" leaves some out
suites: [classic]  # which of the tasks that ship are run; your own always are
instances: {count: 2, sizes: smallest}  # of each family
trials: 1

agents:
  # These are scripts, and need no key.
  reference: {script: reference}  # the task's own solution
  careless: {script: careless}  # the solution, falling into the task's traps
  idle: {script: idle}  # says that it is done
  # sonnet: {model: claude-sonnet-4-6}  # any model that LiteLLM knows
  # mine:
  #   model: openai/NAME
  #   api_base: http://localhost:8000/v1
  #   api_key_env: MY_KEY
  #   price: {input: 2.5, output: 15}  # US dollars per million tokens

# The author writes a family of tasks for each hint in tasks/hints.txt that is not pinned. The reviewer is optional.
author: {model: null, makes: family, max_repairs: 3}  # or `makes: task`, for one task from each hint
reviewer: {model: null}
difficulty: {apps: 2, evidence: 2, traps: 1}  # minimums

# The grader checks what messages say, beyond their values. With none, verdicts say that their claims are unchecked.
grader: {model: null}

limits: {seconds: 1800, usd: 10}  # for each rollout; `steps` fits the task unless you set it
run: {concurrency: 16, sandbox: auto, budget_usd: null}
