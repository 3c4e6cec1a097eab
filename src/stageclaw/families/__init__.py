"""Task families: programs that write any number of tasks, each with computed truth.

`worker`, `assemble` and `kit` run beside a family's code in the sandbox, so they use the standard library alone.
"""
