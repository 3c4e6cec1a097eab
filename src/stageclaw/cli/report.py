"""`stageclaw report`."""

import argparse

from stageclaw.filenames import REPORT_PAGE


def configure(parser: argparse.ArgumentParser) -> None:
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--open", action="store_true", help="open the HTML report in a browser")
    how.add_argument("--markdown", action="store_true", help="print the leaderboard as Markdown, and nothing else")


def run(args: argparse.Namespace) -> int:
    from stageclaw.errors import InputError
    from stageclaw.report.terminal import leaderboard_markdown, print_leaderboard
    from stageclaw.workspace.layout import Workspace

    ws = Workspace.here()
    if args.markdown:
        print(leaderboard_markdown(ws.database), end="")
        return 0
    print_leaderboard(ws.database)
    page = ws.report / REPORT_PAGE
    if not page.is_file():
        raise InputError(ws.shown(page), "The report is missing.", "Run `stageclaw run` to make it anew.")
    print(f"\nReport: {ws.shown(page)}")
    if args.open:
        import webbrowser

        if not webbrowser.open(page.as_uri()):
            print("No browser was found here. Copy the report to a computer that has one.")
    return 0
