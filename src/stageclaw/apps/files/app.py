"""The files app: all that is in the home and belongs to no other app."""

from stageclaw.apps.base.app import App, Kind, declared_fields
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.files.compare import FileComparison
from stageclaw.apps.files.records import FOLDERS, File, read_files, write_file
from stageclaw.apps.files.tools import TOOLS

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
APP = App("files", TOOLS, [KIND])
