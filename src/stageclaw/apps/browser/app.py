"""The browser app: the task's own pages, and their forms. A submission leaves the computer."""

from stageclaw.apps.base.app import App, Kind
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.browser.compare import SubmissionComparison
from stageclaw.apps.browser.records import Page, read_submissions, write_page
from stageclaw.apps.browser.tools import TOOLS

_FIELDS = {"url": FieldType.URL, "form": FieldType.TEXT, "values": FieldType.VALUES, "text": FieldType.TEXT}
KIND = Kind("submission", "pages", Page, write_page, read_submissions, "form", _FIELDS, compare=SubmissionComparison())
APP = App("browser", TOOLS, [KIND])
