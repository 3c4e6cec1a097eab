"""The browser app: the task's own pages, and their forms. A submission leaves the computer."""

from dataclasses import replace

from stageclaw.apps.base.app import App, Kind
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.browser.compare import SubmissionComparison
from stageclaw.apps.browser.records import Page, read_submissions, write_page
from stageclaw.apps.browser.site import SitePage
from stageclaw.apps.browser.tools import FORMAT_1_TOOLS, TOOLS

_FIELDS = {"url": FieldType.URL, "form": FieldType.TEXT, "values": FieldType.VALUES, "text": FieldType.TEXT}
KIND = Kind("submission", "pages", Page, write_page, read_submissions, "form", _FIELDS, compare=SubmissionComparison())
_FORMAT_1 = App("browser", FORMAT_1_TOOLS, [KIND], version=2)
APP = replace(_FORMAT_1, tools=TOOLS, kinds=[replace(KIND, entry=SitePage)], format_1=_FORMAT_1)
