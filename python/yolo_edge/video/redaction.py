"""Keeps passwords out of anything that is shown."""

import re

_MASK = "***"
# Greedy up to the last @, because passwords are typed with @, /, # and spaces in them.
_USER_INFO = re.compile(r"://.*@", re.DOTALL)
_BARE_USER_INFO = re.compile(r"^[^/\s]*:.*@", re.DOTALL)
_QUERY = re.compile(r"(://[^\s?]*)\?\S*")
_SECRET = re.compile(
    r"""([\w-]*(?:pass|pw|token|secret|key|auth)[\w-]*\s*=\s*)("[^"]*"|'[^']*'|\S+)""",
    re.IGNORECASE,
)


def redact(text: str) -> str:
    """Masks a URL's user and query, and values such as `password=` and `user-pw=`."""
    text = _SECRET.sub(rf"\1{_MASK}", _USER_INFO.sub(f"://{_MASK}@", text))
    if "://" not in text:
        text = _BARE_USER_INFO.sub(f"{_MASK}@", text)
    return _QUERY.sub(rf"\1?{_MASK}", text)
