# Each stage is a Prefect flow that does only what is missing. So each is `always_changed`, which lets it retry its
# errors, and each output is `persist`, which stops DVC from deleting finished work before a rerun.
stages:
  expand:
    desc: Turn each hint into a brief
    cmd: stageclaw stage expand
    always_changed: true
    deps: [params.yaml, tasks]
    outs:
      - data/briefs: {persist: true}
  synthesize:
    desc: Turn each brief into a draft of a task
    cmd: stageclaw stage synthesize
    always_changed: true
    deps: [params.yaml, tasks, data/briefs]
    outs:
      - data/drafts: {persist: true}
  validate:
    desc: Put each draft through the gates, and have the author repair it
    cmd: stageclaw stage validate
    always_changed: true
    deps: [params.yaml, data/drafts]
    outs:
      - data/tasks: {persist: true}
      - data/rejected: {persist: true}
  rollout:
    desc: Run every agent on every valid task
    cmd: stageclaw stage rollout
    always_changed: true
    deps: [params.yaml, data/tasks]
    outs:
      - data/rollouts: {persist: true}
      - data/ledger.jsonl: {persist: true, cache: false}
  verify:
    desc: Score the state that each rollout left
    cmd: stageclaw stage verify
    always_changed: true
    deps: [params.yaml, data/tasks, data/rollouts]
    outs:
      - data/verdicts: {persist: true}
  analyze:
    desc: Build the database and the report
    cmd: stageclaw stage analyze
    always_changed: true
    deps: [params.yaml, data/tasks, data/rejected, data/rollouts, data/verdicts]
    outs:
      - data/results.duckdb: {persist: true}
      - data/report: {persist: true}
