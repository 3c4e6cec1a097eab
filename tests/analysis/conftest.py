"""Results are analysed once for each scenario, and read as a user would: through the commands."""

import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from stageclaw.cli.main import main
from stageclaw.stages.analyze.run import analyze
from stageclaw.workspace.layout import Workspace

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def analysed(tmp_path_factory):
    """`analysed(inputs)` is a workspace that holds their results."""

    def make(inputs):
        ws = Workspace(tmp_path_factory.mktemp("results"))
        ws.params.write_text("{}")
        assert analyze(inputs, ws.data) == []
        return ws

    return make


@pytest.fixture
def cli(ws, monkeypatch, capsys):
    """Runs a command in the module's `ws`, and gives what it printed."""
    monkeypatch.chdir(ws.root)

    def run(*words, code=0):
        assert main([str(word) for word in words]) == code
        out, err = capsys.readouterr()
        return err if code == 2 else out

    return run


@pytest.fixture
def sql(cli):
    return lambda query: json.loads(cli("sql", query, "--json"))


@pytest.fixture(scope="module")
def browser(require):
    program = require(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    context, complaints, requests, allowed = browser.new_context(offline=True), [], [], []

    def open_report(folder, address="", width=1280, name="index.html"):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 900})
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.on("request", lambda request: requests.append(request.url))
        allowed.extend(path.as_uri() for path in folder.rglob("*.*"))
        page.goto((folder / name).as_uri() + address)
        return page

    open_report.complaints, open_report.requests = complaints, requests
    yield open_report
    context.close()
    assert complaints == []
    assert {url.partition("#")[0] for url in requests} <= set(allowed)
