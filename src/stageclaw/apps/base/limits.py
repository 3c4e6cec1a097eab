"""How large things may be. Each limit is far above real use; past it comes a quick refusal."""

FILE_BYTES = 25_000_000
HOME_BYTES = 500_000_000
HOME_FILES = 50_000
FOLDER_DEPTH = 32
NAME_BYTES = 255
ARCHIVE_BYTES = 100_000_000  # unpacked; xlsx and docx are archives too
ARCHIVE_MEMBERS = 2_000
SHEET_CELLS = 1_000_000  # in one workbook
FORMULA_SECONDS = 10  # of CPU time, for one workbook
FORMULA_BYTES = 1_000_000_000
SHEET_COLUMNS = 16_384  # as in Excel
DOCUMENT_PARTS = 50_000  # lines and table cells of a pdf or docx that is written
PDF_PAGES = 1_000
ARGUMENT_CHARACTERS = 2_000_000
REPLY_CHARACTERS = 40_000
TEXT_WINDOW = 16_000  # characters of a long text in one reply
PAGE_ITEMS = 25
LONGEST_PAGE = 100  # that a call may ask for
