"""The files app: all that is in the home and belongs to no other app."""

from dataclasses import replace

from stageclaw.apps.base.app import App, Kind, declared_fields
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.files.compare import FileComparison
from stageclaw.apps.files.records import FOLDERS, File, read_files, write_file
from stageclaw.apps.files.tools import FORMAT_1_TOOLS, TOOLS

KIND = Kind(
    "file",
    "files",
    File,
    write_file,
    read_files,
    "name",
    declared_fields(File, name=FieldType.TEXT),
    FOLDERS,
    compare=FileComparison(),
)
_FORMAT_1 = App("files", FORMAT_1_TOOLS, [KIND], version=2)
APP = replace(_FORMAT_1, tools=TOOLS, format_1=_FORMAT_1)
