# The tasks in tasks/, with the default settings.
tasks: ["*"]
