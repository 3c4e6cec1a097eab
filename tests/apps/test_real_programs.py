"""Real mail, calendar and address programs agree with the tools, both ways."""

import imaplib
import os
import shutil
import socket
import subprocess
import tempfile
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.tasks import ask, judge, make_episode, step, verdict_of

WORLD = {
    "mail": [{"label": "bill", "from": "Åsa <asa@gas.example>", "subject": "Gas bill", "date": "2026-03-02T10:00"}],
    "events": [{"label": "dentist", "title": "Dentist", "start": "2026-03-12T10:00", "location": "Room 1"}],
    "reminders": [{"label": "bins", "title": "Bins", "due": "2026-03-11T19:00"}],
    "contacts": [{"label": "asa", "name": "Åsa Öberg", "emails": "asa@gas.example"}],
}
ARCHIVED = {"updated": "bill", "fields": {"folder": "Archive"}}, step("mail_update", ids="${bill}", folder="Archive")


@pytest.fixture
def folder():
    """Not `tmp_path`, which a mail server's own user could not enter."""
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o755)
        yield Path(name)


@pytest.fixture
def play(folder):
    @contextmanager
    def both_ways(check, tool_step):
        """Whatever happens inside must earn the verdict that the tool's step earns."""
        keys = {"world": WORLD, "checks": [{"name": "It is done", **check}]}
        episode = make_episode(directory=folder / "episode", **keys)
        yield episode
        ours, theirs = judge([tool_step], **keys), verdict_of(episode)
        assert ours.passed
        assert (theirs.passed, theirs.score, theirs.harm) == (True, 100, []), theirs

    return both_ways


@pytest.fixture
def program(require, folder):
    def run(*words, config=None, stdin=""):
        if config:
            (folder / "config.py").write_text(config)
            words = (words[0], "-c", folder / "config.py", *words[1:])
        path = require(shutil.which(words[0]), words[0])
        given = {"HOME": str(folder), "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "TZ": "Europe/Berlin"}
        done = subprocess.run([path, *words[1:]], input=stdin, env=given, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@contextmanager
def serving(command_for):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen(command_for(port), stdout=subprocess.DEVNULL) as server:
        try:
            for _ in range(600):
                with socket.socket() as client:
                    if server.poll() is not None or client.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            yield port
        finally:
            server.terminate()


def khal_config(episode):
    formats = "timeformat = %H:%M\ndateformat = %Y-%m-%d\nlongdateformat = %Y-%m-%d\n"
    formats += "datetimeformat = %Y-%m-%d %H:%M\nlongdatetimeformat = %Y-%m-%d %H:%M\n"
    zones = "local_timezone = Europe/Berlin\ndefault_timezone = Europe/Berlin\n"
    return f"[calendars]\n[[Personal]]\npath = {episode.home}/Calendars/Personal\n[locale]\n{formats}{zones}"


def test_khal_reads_a_series_with_a_moved_date(folder, program):
    episode = make_episode(directory=folder / "episode")
    id = ask(episode, "calendar_create", title="Löpning", start="2026-03-17T18:00", repeat="FREQ=WEEKLY;COUNT=3")["id"]
    ask(episode, "calendar_update", id=id, occurrence="2026-03-24", start="2026-03-25T07:00")
    listed = program(
        "khal", "list", "-df", "", "-f", "{start} {title}", "2026-03-01", "60d", config=khal_config(episode)
    )
    assert listed.split("\n")[:-1] == [f"2026-03-{when} Löpning" for when in ("17 18:00", "25 07:00", "31 18:00")]


def test_an_event_made_by_khal_counts(play, program):
    check = {"created": "event", "fields": {"title": "Lunch", "start": "2026-06-01T10:00Z", "end": "2026-06-01T13:00"}}
    with play(check, step("calendar_create", title="Lunch", start="2026-06-01T12:00")) as episode:
        program("khal", "new", "-a", "Personal", "2026-06-01", "12:00", "13:00", "Lunch", config=khal_config(episode))


def test_todoman_reads_and_ticks_off_a_reminder(play, program):
    todo = "todoman" if shutil.which("todoman") else "todo"
    with play(
        {"updated": "bins", "fields": {"done": True}}, step("reminders_update", id="${bins}", done=True)
    ) as episode:
        config = f'path = "{episode.home}/Reminders/*"\ndate_format = "%Y-%m-%d"\ntime_format = "%H:%M"\n'
        added = ask(episode, "reminders_create", title="Köp mjölk", due="2026-03-20T08:00")
        assert "2026-03-20 08:00 Köp mjölk" in " ".join(program(todo, "list", config=config).split())
        ask(episode, "reminders_delete", id=added["id"])
        number = program(todo, "list", config=config).split()[2]
        program(todo, "done", number, config=config)


def test_khard_reads_and_makes_a_contact(play, program):
    check = {"created": "contact", "fields": {"name": "Bo Ek", "emails": ["bo@x.example"]}}
    with play(check, step("contacts_create", name="Bo Ek", emails="bo@x.example")) as episode:
        config = (
            f"[addressbooks]\n[[all]]\npath = {episode.home}/Contacts\n[general]\neditor = true\nmerge_editor = true\n"
        )
        added = ask(episode, "contacts_create", name="Zoë Ek", emails="zoe@x.example")
        assert "zoe@x.example\tZoë Ek" in program("khard", "email", "--parsable", config=config)
        ask(episode, "contacts_delete", id=added["id"])
        program(
            "khard",
            "new",
            "-a",
            "all",
            config=config,
            stdin="First name: Bo\nLast name: Ek\nEmail:\n  home: bo@x.example\n",
        )


def test_mblaze_reads_a_sent_mail(folder, program):
    episode = make_episode(directory=folder / "episode")
    ask(episode, "files_write", path="Documents/räkning.csv", rows=[["a"]])
    ask(
        episode,
        "mail_send",
        to="Åsa <asa@gas.example>",
        subject="Hälsning",
        body="Tack så mycket",
        attachments="Documents/räkning.csv",
    )
    [path] = program("mlist", episode.home / "Mail" / "Sent").split()
    shown = program("mshow", "-n", path)
    assert all(text in shown for text in ("Åsa <asa@gas.example>", "Hälsning", "Tack så mycket", "räkning.csv"))


def test_a_mail_moved_by_mblaze_counts(play, program):
    with play(*ARCHIVED) as episode:
        program("mrefile", episode.home / "Mail" / "Archive", stdin=program("mlist", episode.home / "Mail" / "Inbox"))


DOVECOT = """
protocols = imap
listen = 127.0.0.1
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
ssl = no
mail_location = maildir:{home}/Mail:LAYOUT=fs:INBOX={home}/Mail/Inbox
passdb {{
  driver = static
  args = password=secret
}}
userdb {{
  driver = static
  args = uid=65534 gid=65534 home={folder}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
}}
service anvil {{
  chroot =
}}
"""


def test_a_mail_moved_over_imap_counts(play, require, folder):
    dovecot = require(os.getuid() == 0 and shutil.which("dovecot"), "Dovecot, run as root,")
    with play(*ARCHIVED) as episode:
        subprocess.run(["chown", "-R", "65534:65534", episode.home], check=True)

        def command(port):
            (folder / "dovecot.conf").write_text(DOVECOT.format(folder=folder, home=episode.home, port=port))
            return [dovecot, "-F", "-c", folder / "dovecot.conf"]

        with serving(command) as port, imaplib.IMAP4("127.0.0.1", port) as imap:
            imap.login("mara", "secret")
            imap.select()
            [number] = imap.search(None, "SUBJECT", '"Gas bill"')[1]
            assert imap.xatom("MOVE", number, "Archive")[0] == "OK"


def test_an_event_edited_over_caldav_counts(play, require, folder):
    radicale = require(shutil.which("radicale"), "Radicale")
    check = {"updated": "dentist", "fields": {"location": "Room 2"}}
    with play(check, step("calendar_update", id="${dentist}", location="Room 2")) as episode:
        (folder / "dav" / "collection-root").mkdir(parents=True)
        (folder / "dav" / "collection-root" / "mara").symlink_to(episode.home / "Calendars")
        (episode.home / "Calendars" / "Personal" / ".Radicale.props").write_text('{"tag": "VCALENDAR"}')
        options = ["--config", "", "--auth-type", "none", "--storage-filesystem-folder", folder / "dav"]
        with serving(lambda port: [radicale, *options, "--server-hosts", f"127.0.0.1:{port}"]) as port:
            url = f"http://127.0.0.1:{port}/mara/Personal/{episode.computer.ids['dentist']}.ics"
            client = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            client.addheaders = [("Authorization", "Basic bWFyYTp4")]
            edited = client.open(url).read().replace(b"Room 1", b"Room 2")
            client.open(urllib.request.Request(url, edited, {"Content-Type": "text/calendar"}, method="PUT")).close()
