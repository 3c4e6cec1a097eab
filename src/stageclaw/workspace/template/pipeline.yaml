# Each stage is a Prefect flow that does only what is missing. So each is `always_changed`, which lets it retry its
# errors, and each output is `persist`, which stops DVC from deleting finished work before a rerun.
# Each stage reads the whole of params.yaml. No key is named, since DVC refuses a named key that is left to its default.
stages:
  expand:
    desc: Turn each hint into a brief
    cmd: stageclaw stage expand
    always_changed: true
    params: [{params.yaml: }]
    deps: [tasks]
    outs:
      - data/briefs: {persist: true}
  synthesize:
    desc: Turn each brief into a draft of a task
    cmd: stageclaw stage synthesize
    always_changed: true
    params: [{params.yaml: }]
    deps: [tasks, data/briefs]
    outs:
      - data/drafts: {persist: true}
  validate:
    desc: Put each draft through the gates, and have the author repair it
    cmd: stageclaw stage validate
    always_changed: true
    params: [{params.yaml: }]
    deps: [data/drafts]
    outs:
      - data/tasks: {persist: true}
      - data/rejected: {persist: true}
  rollout:
    desc: Run every agent on every valid task
    cmd: stageclaw stage rollout
    always_changed: true
    params: [{params.yaml: }]
    deps: [data/tasks]
    outs:
      - data/rollouts: {persist: true}
      - data/ledger.jsonl: {persist: true, cache: false}
  verify:
    desc: Score the state that each rollout left
    cmd: stageclaw stage verify
    always_changed: true
    params: [{params.yaml: }]
    deps: [data/tasks, data/rollouts]
    outs:
      - data/verdicts: {persist: true}
  analyze:
    desc: Build the database and the report
    cmd: stageclaw stage analyze
    always_changed: true
    params: [{params.yaml: }]
    deps: [data/tasks, data/rejected, data/rollouts, data/verdicts]
    outs:
      - data/results.duckdb: {persist: true}
      - data/report: {persist: true}
      - data/plots.json: {persist: true, cache: false}
    metrics:
      - data/metrics: {persist: true, cache: false}
plots:
  - pass_rate: {template: bar_horizontal, x: pass_rate, y: {data/plots.json: agent}}
  - score: {template: bar_horizontal, x: score, y: {data/plots.json: agent}}
  - harm_rate: {template: bar_horizontal, x: harm_rate, y: {data/plots.json: agent}}
  - cost_per_task: {template: bar_horizontal, x: cost_per_task, y: {data/plots.json: agent}}
