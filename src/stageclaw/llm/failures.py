"""Whose fault a failed call is, and so what to do about it."""

import re
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from email.utils import parsedate_to_datetime
from enum import Enum, auto

from stageclaw.llm.keys import redact
from stageclaw.llm.replies import object_in
from stageclaw.workspace.settings import ModelSettings


class Cause(Enum):
    OUTAGE = auto()
    UNREACHABLE = auto()
    THROTTLED = auto()
    CONTEXT = auto()
    SETTINGS = auto()
    REQUEST = auto()  # refused as it stands: for its settings, or for something in this one conversation
    CONTENT = auto()  # refused by the provider's content filter
    ADAPTED = auto()  # the server cannot do what was asked, and the next try asks another way


@dataclass(frozen=True)
class CallFailure:
    cause: Cause
    text: str
    retry_after: float | None = None
    status: int = 0
    dropped: bool = False  # the connection timed out or was cut


# LiteLLM knows only the big providers' words for an overflow.
_CONTEXT = re.compile(
    r"(?i)context[ _](length|window|size)|(prompt|input|request|conversation) (is )?too (long|large)|too many tokens"
    r"|input (token count|length).{0,40}(exceeds|should be)|exceeded model token limit|maximum (prompt|model) length"
    r"|prompt exceeds max length|tokens?.{0,40}exceeds? (the )?max message tokens"
)
_NO_CREDIT = re.compile(
    r"(?i)insufficient[ _](quota|balance|credits?)|credit balance is too low|credit_balance_exhausted"
    r"|billing_hard_limit|spend_limit_(reached|exceeded)"
)
# Waiting does not help against these, whatever their status says.
_OVER_QUOTA = re.compile(
    r"(?is)request too large.{0,300}tokens per min|PerDay|(requests|tokens) per day|free-models-per-day"
    r"|reached your specified (workspace )?API usage limits|free allocated quota"
)
_PASSING_QUOTA = re.compile(r"(?i)allocated quota exceeded|error-code#token-limit")  # DashScope's limit for a minute
_DROPPED = re.compile(r"(?i)timeout|timed out|server disconnected|connection (reset|closed|lost)|incomplete ?read")
_FILTERED = re.compile(
    r"(?i)content[ _]?(filter|policy|exists risk)|data_?inspection|(sensitive|inappropriate) ?content"
    r"|requires moderation|(input|prompt) was flagged"
)
_UNREACHABLE = re.compile(r"(?i)cannot connect|connect call failed|connection (error|refused)|connection attempts fail")
_NOISE = re.compile(
    r"(?s)litellm\.\w+: |\w+Error(:| -) |\w+Exception\w* ?(\w+Error )?- |(Handle with `litellm|Traceback \(most).*"
)
UNSUPPORTED_FIX = "Take it out of `params`."
_FIXES = {401: "Check the API key.", 403: "Check what the API key may use.", 404: "Check `model` and `api_base`."}


def _chain(error: BaseException | None) -> list[BaseException]:
    """An error and those behind it. LiteLLM's own often has lost the provider's status or headers."""
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    return chain


def _retry_after(chain: list[BaseException]) -> float | None:
    headers: dict[str, str] = {}
    for error in chain:
        for found in (getattr(error, "litellm_response_headers", None), getattr(_response(error), "headers", None)):
            headers |= {name.lower(): value for name, value in dict(found or {}).items()}
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after-ms"]) / 1000)
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after"]))
    with suppress(KeyError, ValueError):
        return max(0.0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    delay = re.search(r"retryDelay\W+(\d+(\.\d+)?)s", str(chain[0]))  # Gemini says it in the body
    return float(delay[1]) if delay else None


def _response(error: BaseException) -> object:
    return getattr(error, "response", None)


def _status(chain: list[BaseException]) -> int:
    sent = (getattr(_response(error), "status_code", 0) for error in chain if type(error).__name__ == "HTTPStatusError")
    return int(next(sent, 0) or getattr(chain[0], "status_code", 0) or 0)


def said_by(error: Exception, settings: ModelSettings) -> str:
    """The provider's own words, as one sentence that holds no key."""
    said = " ".join(_NOISE.sub("", redact(str(error), settings)).split())
    said = " ".join(str(body["message"]).split()) if (body := object_in(said, "message")) else said
    return "".join(filter(str.isprintable, said))[:500].rstrip(".") + "."


def failure_of(error: Exception, settings: ModelSettings) -> CallFailure:
    chain = _chain(error)
    status, whole = _status(chain), " ".join(map(str, chain))
    failure = _classified(chain, status, whole, said_by(error, settings))
    dropped = failure.cause is Cause.OUTAGE and (status in (504, 524) or bool(_DROPPED.search(whole)))
    return replace(failure, status=status, dropped=dropped)


def _classified(chain: list[BaseException], status: int, whole: str, text: str) -> CallFailure:
    kind = type(chain[0]).__name__
    if _OVER_QUOTA.search(whole):
        return CallFailure(Cause.SETTINGS, f"{text} Raise the account's limit, or run again when it is renewed.")
    if status == 402 or (_NO_CREDIT.search(whole) and not _PASSING_QUOTA.search(whole)):
        return CallFailure(Cause.SETTINGS, f"{text} Add credit to the account.")
    if status in (429, 529) or "overloaded_error" in whole:
        return CallFailure(Cause.THROTTLED, f"HTTP {status}: {text}", _retry_after(chain))
    if status == 413 or kind == "ContextWindowExceededError" or (status not in _FIXES and _CONTEXT.search(whole)):
        return CallFailure(Cause.CONTEXT, text)
    if "LLM Provider NOT provided" in whole:
        return CallFailure(Cause.SETTINGS, "LiteLLM knows no such model. Name its provider too, as in `openai/NAME`.")
    if kind == "UnsupportedParamsError":
        return CallFailure(Cause.SETTINGS, f"{text.partition(' To drop')[0]} {UNSUPPORTED_FIX}")
    if kind == "ContentPolicyViolationError" or (status in (400, 403) and _FILTERED.search(whole)):
        return CallFailure(Cause.CONTENT, text)
    if status in _FIXES or kind == "AuthenticationError":
        return CallFailure(Cause.SETTINGS, f"HTTP {status}: {text} {_FIXES.get(status, _FIXES[401])}")
    # LiteLLM gives a status of 422 to a success that it cannot read.
    if 400 <= status < 500 and status not in (408, 409, 425, 499) and "Error converting to valid" not in whole:
        return CallFailure(Cause.REQUEST, f"HTTP {status}: {text}")
    if _UNREACHABLE.search(whole):
        return CallFailure(Cause.UNREACHABLE, f"{text} Check `api_base` and the network.")
    return CallFailure(Cause.OUTAGE, f"HTTP {status}: {text}" if status > 500 else text, _retry_after(chain))
