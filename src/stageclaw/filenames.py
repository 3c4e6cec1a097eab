"""The names of the files that more than one part of StageClaw reads or writes."""

# In a task's folder.
TASK_FILE = "task.yaml"
BRIEF_FILE = "brief.yaml"
CERTIFICATE_FILE = "certificate.json"
REVIEW_FILE = "review.json"
RECORDING_FILE = "recording.json"
RECORDINGS_FOLDER = "recordings"  # of a family: INSTANCE_ID.json
FAMILY_FILE = "family.py"
SECOND_SOLVER_FILE = "second_solver.py"

# In a workspace.
PARAMS_FILE = "params.yaml"
PIPELINE_FILE = "dvc.yaml"
HINTS_FILE = "tasks/hints.txt"
DATABASE_FILE = "results.duckdb"
REPORT_PAGE = "index.html"
