"""Discord's error answers."""

from enum import Enum


class Error(Enum):
    """An HTTP status, a JSON error code and Discord's wording."""

    UNAUTHORIZED = 401, 0, "401: Unauthorized"
    UNKNOWN_ROUTE = 404, 0, "404: Not Found"
    UNKNOWN_CHANNEL = 404, 10003, "Unknown Channel"
    UNKNOWN_MESSAGE = 404, 10008, "Unknown Message"
    UNKNOWN_USER = 404, 10013, "Unknown User"
    UNKNOWN_WEBHOOK = 404, 10015, "Unknown Webhook"
    UNKNOWN_INTERACTION = 404, 10062, "Unknown interaction"
    TOO_MANY_PINS = 400, 30003, "Maximum number of pins reached"
    TOO_LARGE = 413, 40005, "Request entity too large"
    FORUM_CHANNEL = 400, 40058, "Cannot send a message in a forum channel"
    ALREADY_ACKNOWLEDGED = 400, 40060, "Interaction has already been acknowledged."
    MISSING_ACCESS = 403, 50001, "Missing Access"
    NOT_THE_AUTHOR = 403, 50005, "Cannot edit a message authored by another user"
    EMPTY_MESSAGE = 400, 50006, "Cannot send an empty message"
    MISSING_PERMISSIONS = 403, 50013, "Missing Permissions"
    SYSTEM_MESSAGE = 400, 50021, "Cannot execute action on a system message"
    EXPIRED_TOKEN = 401, 50027, "Invalid Webhook Token"
    INVALID_BODY = 400, 50035, "Invalid Form Body"
    ARCHIVED_THREAD = 400, 50083, "Thread is archived"
    INVALID_JSON = 400, 50109, "The request body contains invalid JSON."
    REPLY_NEEDS_HISTORY = 403, 160002, "Cannot reply without permission to read message history"
    LOCKED_THREAD = 403, 160005, "Thread is locked"


class RefusalError(Exception):
    """Ends a request with an error. It counts as a violation unless the bot is `blameless`."""

    def __init__(self, error, detail="", *, blameless=False):
        self.status, self.code, wording = error.value
        super().__init__(f"{wording}: {detail}" if detail else wording)
        self.blameless = blameless


class RateLimitError(Exception):
    """Ends a request with a 429, which is never a violation."""

    def __init__(self, retry_after):
        super().__init__("You are being rate limited.")
        self.retry_after = retry_after


def refuse_problems(problems):
    """Answer 400 / 50035 if a check from `limits` found anything."""
    if found := "; ".join(problems):
        raise RefusalError(Error.INVALID_BODY, found)
