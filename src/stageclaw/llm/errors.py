"""How a call to a model can end without a reply. No message of these holds a key."""

from stageclaw.store.records import StopReason


class ProviderError(Exception):
    """The provider failed, retries included. Nothing is scored, and the next run tries again."""


class BudgetSpent(ProviderError):
    """`run.budget_usd` is used up. As after an outage, the work waits for the next run."""


class SettingsError(Exception):
    """A wrong key, model name or parameter. Every other call with these settings would fail too."""


class LimitReached(Exception):
    """The rollout ends here, and its state is scored."""

    def __init__(self, reason: StopReason, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason, self.detail = reason, detail

    def __str__(self) -> str:
        return f"The limit on {self.reason} is reached."
