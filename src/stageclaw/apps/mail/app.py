"""The mail app."""

from dataclasses import replace

from stageclaw.apps.base.app import App, Kind, declared_fields
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.mail import maildir
from stageclaw.apps.mail.compare import MailComparison
from stageclaw.apps.mail.records import Mail, read_mail, write_mail
from stageclaw.apps.mail.tools import FORMAT_1_TOOLS, TOOLS

_FIELDS = declared_fields(
    Mail,
    attachments=FieldType.ATTACHMENTS,
    forward=FieldType.ID,
    recipients=FieldType.ADDRESSES,
    text=FieldType.TEXT,
    sent=FieldType.FLAG,
)
_FOLDERS = [f"Mail/{name}/{part}" for name in maildir.STANDARD_FOLDERS for part in maildir.PARTS]
KIND = Kind("mail", "mail", Mail, write_mail, read_mail, "subject", _FIELDS, _FOLDERS, compare=MailComparison())
_FORMAT_1 = App("mail", FORMAT_1_TOOLS, [KIND], folders=["Mail"], version=2)
APP = replace(_FORMAT_1, tools=TOOLS, format_1=_FORMAT_1)
